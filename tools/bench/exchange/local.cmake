add_executable(bench_exchange EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/exchange.c")
target_link_libraries(bench_exchange PRIVATE ricasso_content)
ricasso_strict_warnings(bench_exchange)

add_custom_target(
    measure_exchange
    COMMAND "${CMAKE_CURRENT_LIST_DIR}/count_instructions" $<TARGET_FILE:bench_exchange>
    DEPENDS bench_exchange
    USES_TERMINAL VERBATIM)
