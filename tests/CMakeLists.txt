find_package(PkgConfig)
find_program(RICASSO_PYTHON python3)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CHECK IMPORTED_TARGET check)
endif()
if(NOT CHECK_FOUND OR NOT RICASSO_PYTHON)
    message(FATAL_ERROR "The tests need pkg-config, Check and Python (on Debian: pkg-config, check and python3). "
                        "Install them, or configure with -DBUILD_TESTING=OFF.")
endif()

ricasso_find_files(sources support/*.c)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC .)
target_compile_options(test_support PUBLIC -Wall -Wextra)
target_link_libraries(test_support PUBLIC ricasso_analysis ricasso_io PkgConfig::CHECK)

# Every test starts in the source folder, so fixtures have short paths, and is told where things are.
function(ricasso_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set(environment
        "RICASSO=${PROJECT_BINARY_DIR}/ricasso"
        "RICASSO_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
        "RICASSO_BUILD_DIR=${PROJECT_BINARY_DIR}"
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support"
        PYTHONDONTWRITEBYTECODE=1
        # By default a sanitizer exits with 1, which a test would take for a proper refusal of bad content.
        ASAN_OPTIONS=exitcode=99
        UBSAN_OPTIONS=exitcode=99:print_stacktrace=1)
    if(RICASSO_SANITIZE)
        # For the tests that link programs of their own with this build's runtime.
        list(APPEND environment LDFLAGS=-fsanitize=address,undefined)
    endif()

    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

# The other C files of a suite's folder are its helpers. As a library, only those that it calls are linked.
function(ricasso_add_suite area name)
    file(GLOB helpers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS ${area}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers AND NOT TARGET test_${area}_helpers)
        add_library(test_${area}_helpers STATIC ${helpers})
        target_link_libraries(test_${area}_helpers PUBLIC test_support)
    endif()

    add_executable(test_${area}_${name} ${area}/test_${name}.c)
    target_link_libraries(test_${area}_${name} PRIVATE $<TARGET_NAME_IF_EXISTS:test_${area}_helpers> test_support)
    ricasso_add_test(${area}/${name} test_${area}_${name})
endfunction()

ricasso_find_files(files test_*)
foreach(file IN LISTS files)
    if(file MATCHES "^([^/]+)/test_([^/]+)\\.c$")
        ricasso_add_suite(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
    elseif(file MATCHES "^([^/]+)/test_([^/]+)\\.py$")
        ricasso_add_test(${CMAKE_MATCH_1}/${CMAKE_MATCH_2} "${RICASSO_PYTHON}" tests/${file})
    elseif(file MATCHES "^([^/]+)/test_([^/]+)\\.sh$")
        ricasso_add_test(${CMAKE_MATCH_1}/${CMAKE_MATCH_2} bash tests/${file})
    endif()
endforeach()

ricasso_include_local_files()
