"""What the pages share: settings, parts, figures, routes and jobs."""
