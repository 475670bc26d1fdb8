export default {
  upload: {
    config: {
      sizeLimit: 10_000_000,
      // src/uploads judges each file by its content, and refuses all but pictures with a reason that helps.
      security: { allowedTypes: ["*"] },
    },
  },
};
