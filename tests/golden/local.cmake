add_executable(golden_fights "${CMAKE_CURRENT_LIST_DIR}/fights.c")
set_target_properties(golden_fights PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/golden")
target_include_directories(golden_fights SYSTEM PRIVATE "${RICASSO_XXHASH_INCLUDE_DIR}")
ricasso_add_content(golden_fights INPUTS "${PROJECT_SOURCE_DIR}/tests/release/1.0/content" NAME golden)

add_custom_target(
    refresh_golden
    COMMAND "${CMAKE_COMMAND}" -E env "RICASSO=$<TARGET_FILE:ricasso::ricasso>"
            "RICASSO_BUILD_DIR=${PROJECT_BINARY_DIR}" bash tests/golden/test_unchanged.sh --refresh
    DEPENDS golden_fights
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
