throw new Error('This action is not built yet');
