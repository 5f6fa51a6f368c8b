// What the agent's code really takes and does. docs/recipes.md shows a test that holds this to the card.
export const handlers = {
  refund: {
    inputSchema: {
      type: 'object',
      properties: { order: { type: 'string' }, amount: { type: 'number', minimum: 0, maximum: 5000 } },
      required: ['order'],
    },
    run: ({ order, amount }) => ({ order, refunded: amount ?? 'in full' }),
  },
  'export-ledger': {
    run: () => 'date,order,amount\n',
  },
};
