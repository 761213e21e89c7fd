"""What stands between a scene and the browser: routes, queues, caches and jobs."""
