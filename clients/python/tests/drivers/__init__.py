"""Each module runs a `Script` in one framework, through a class `Driver`.

`Driver(options, tools, name, forgiving)` builds one agent, with delx unless `options` is None. A
forgiving agent answers a tool's exception with `APOLOGY`, and another lets it abort the run.
`run`, `arun` and `stream` take a script and a conversation's id, and return an `Outcome`.
"""
