get_property(version GLOBAL PROPERTY RICASSO_VERSION)

ricasso_find_compiler_libraries(found)
if(NOT found)
    message(FATAL_ERROR "Ricasso's compiler needs libyaml and xxHash 0.8 or later (on Debian: libyaml-dev and "
                        "libxxhash-dev). The runtime alone needs neither; see docs/cmake.md.")
endif()

ricasso_find_files(sources *.c)

add_library(ricasso_compiler STATIC ${sources})
add_library(ricasso::compiler ALIAS ricasso_compiler)
set_target_properties(ricasso_compiler PROPERTIES EXPORT_NAME compiler)
target_include_directories(ricasso_compiler PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
ricasso_strict_warnings(ricasso_compiler)

# Editors load their tools as plug-ins.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set_target_properties(ricasso_compiler PROPERTIES POSITION_INDEPENDENT_CODE "${has_shared_libraries}")

# In such code gcc would otherwise inline no function that another file can call.
target_compile_options(ricasso_compiler PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# An installed package finds the two libraries again, wherever it has been unpacked.
target_link_libraries(
    ricasso_compiler
    PUBLIC ricasso::runtime
    PRIVATE "$<BUILD_INTERFACE:${RICASSO_YAML_LIBRARY}>" "$<BUILD_INTERFACE:${RICASSO_XXHASH_LIBRARY}>")

# Ricasso's own tools and tests link this instead, and also see the private headers.
add_library(ricasso_compiler_internals INTERFACE)
target_link_libraries(ricasso_compiler_internals INTERFACE ricasso_compiler)

function(ricasso_use_private_headers target scope)
    target_compile_features(${target} ${scope} c_std_11)
    target_compile_definitions(${target} ${scope} _POSIX_C_SOURCE=200809L RICASSO_VERSION="${version}")
    if(MSVC)
        target_compile_definitions(${target} ${scope} _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
        target_compile_options(${target} ${scope} /utf-8)
    elseif(APPLE)
        # Fused multiplications would round statistics otherwise than on other systems.
        target_compile_definitions(${target} ${scope} _DARWIN_C_SOURCE)
        target_compile_options(${target} ${scope} -ffp-contract=off)
    endif()

    target_include_directories(${target} ${scope} . ../runtime/src)
    target_include_directories(${target} SYSTEM ${scope} "${RICASSO_YAML_INCLUDE_DIR}" "${RICASSO_XXHASH_INCLUDE_DIR}")
endfunction()

ricasso_use_private_headers(ricasso_compiler PRIVATE)
ricasso_use_private_headers(ricasso_compiler_internals INTERFACE)

# Reading a key of the wrong record asserts. Ricasso's strict builds keep that, however they are optimized.
if(RICASSO_WERROR)
    set_source_files_properties(resolve/value.c PROPERTIES COMPILE_OPTIONS -UNDEBUG)
endif()
