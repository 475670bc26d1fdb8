export default { routes: [{ method: "POST", path: "/blog-posts/:id/unpublish", handler: "blog-post.unpublish" }] };
