# All of content/ as one pack, for the examples, the benchmarks and the tests.
ricasso_add_content(ricasso_content INPUTS ../content)

# The committed pack leaves out each tests/ folder, whose scenes and creatures are of no use to a game.
file(
    GLOB shipped_content CONFIGURE_DEPENDS
    RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/content/*/*.yaml")

add_custom_target(
    refresh_generated
    COMMAND ricasso::ricasso build ${shipped_content} -o generated
    COMMAND ricasso::ricasso schema --format markdown -o docs/keys.md
    COMMAND ricasso::ricasso schema --format diagnostics -o docs/diagnostics.md
    COMMAND "${PROJECT_SOURCE_DIR}/tools/bindings/generate.py"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

file(GLOB examples CONFIGURE_DEPENDS examples/*.c)
foreach(source IN LISTS examples)
    cmake_path(GET source STEM name)
    add_executable(example_${name} "${source}")
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY
                                                                         "${PROJECT_BINARY_DIR}/examples")
    target_link_libraries(example_${name} PRIVATE ricasso_content)
    ricasso_strict_warnings(example_${name})
    add_test(NAME examples/${name} COMMAND example_${name})
endforeach()

ricasso_include_local_files()
