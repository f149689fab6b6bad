labels: {tool: Tool}
