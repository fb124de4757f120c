# fuzz_map.c becomes the program "fuzz_map": a fuzzer in the fuzz preset, and elsewhere a test that
# runs each file in inputs/map once. They leave out test_support, which needs SDL.
add_library(fuzz_harness STATIC harness.c ../support/check.c ../support/reseal.c)
target_include_directories(fuzz_harness PUBLIC ..)
target_link_libraries(fuzz_harness PUBLIC store PkgConfig::CMOCKA)
add_custom_target(fuzzers)

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_harness)
    add_dependencies(fuzzers ${name})
    if(AZUREFIRE_SANITIZE MATCHES fuzzer)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${name} PRIVATE rerun.c)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        string(REPLACE fuzz_ "${CMAKE_CURRENT_SOURCE_DIR}/inputs/" inputs ${name})
        add_test(NAME ${name} COMMAND ${name} ${inputs})
    endif()
endforeach()
target_link_libraries(fuzz_replay PRIVATE game)
target_link_libraries(fuzz_save PRIVATE game)

# They use little of that large layer, which is built far sooner unoptimised.
if(AZUREFIRE_SANITIZE MATCHES fuzzer)
    target_compile_options(game PRIVATE -O0)
endif()
