from alembic import context

if __name__ == "env_py":  # as Alembic loads it
    context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
    with context.begin_transaction():
        context.run_migrations()
