export default {
  upload: {
    config: {
      sizeLimit: 10_000_000,
      // No SVG, which can carry scripts.
      security: { allowedTypes: ["image/jpeg", "image/png", "image/webp", "image/gif", "image/avif"] },
    },
  },
};
