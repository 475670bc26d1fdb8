export default { routes: [{ method: "POST", path: "/tasks/:kind", handler: "task.run" }] };
