# Optimized for size, the grid layer leaves out its quickest searches. It must still give the same routes.
file(GLOB grid_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/src/grid/*.c")
add_executable(test_grid_small_route "${CMAKE_CURRENT_LIST_DIR}/test_route.c" ${grid_sources})
target_compile_options(test_grid_small_route PRIVATE -Os)
target_link_libraries(test_grid_small_route PRIVATE test_grid_helpers test_support)
ricasso_add_test(grid/small_route test_grid_small_route)
