set(errand_sources "${CMAKE_CURRENT_LIST_DIR}/errands.c" "${CMAKE_CURRENT_LIST_DIR}/famine.c"
                   "${CMAKE_CURRENT_LIST_DIR}/runner.c")

# Sends these calls through famine.c.
set(errand_wrapping malloc calloc realloc strdup free ric_arena_take)
list(TRANSFORM errand_wrapping PREPEND "LINKER:--wrap=")
