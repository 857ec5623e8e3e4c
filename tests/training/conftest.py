import jax

# These tests run each compiled function only a few times, so compiling is most of their cost.
jax.config.update("jax_disable_most_optimizations", True)
