# fuzz_map.c becomes the program "fuzz_map". In the fuzz preset it is a fuzzer, for tools/fuzz.
# Elsewhere it is a test that runs each file in inputs/map, and under the sanitizers it also has
# libFuzzer mutate each of them briefly. They leave out test_support, which needs SDL.
add_library(fuzz_harness STATIC excerpt.c harness.c ../support/check.c ../support/reseal.c)
target_include_directories(fuzz_harness PUBLIC ..)
target_link_libraries(fuzz_harness PUBLIC store PkgConfig::CMOCKA)
add_custom_target(fuzzers)

if(AZUREFIRE_SANITIZE MATCHES address AND NOT AZUREFIRE_SANITIZE MATCHES fuzzer)
    execute_process(COMMAND clang --print-runtime-dir OUTPUT_VARIABLE clang_runtime
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_library(LIBFUZZER NAMES clang_rt.fuzzer clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR}
                 HINTS ${clang_runtime})
    if(NOT LIBFUZZER)
        message(WARNING "clang's libFuzzer is missing, so the fuzzers' inputs will not be mutated.")
    endif()
endif()

# The build is not instrumented for coverage, which spares a second one. Without that guide libFuzzer
# keeps to its first input, so each has a run to itself. Every run makes the same mutations.
function(add_brief_runs name inputs)
    target_sources(${name} PRIVATE mutator.c)
    target_link_libraries(${name} PRIVATE ${LIBFUZZER} stdc++)
    file(GLOB files CONFIGURE_DEPENDS ${inputs}/*)
    foreach(file IN LISTS files)
        get_filename_component(stem ${file} NAME_WE)
        add_test(NAME ${name}_${stem}
                 COMMAND ${name} -seed=1 -runs=50 -use_cmp=0 -use_memmem=0 -verbosity=0
                         -mutate_depth=2 -keep_seed=1 -seed_inputs=${file})
    endforeach()
endfunction()

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE fuzz_ "${CMAKE_CURRENT_SOURCE_DIR}/inputs/" inputs ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_harness)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(fuzzers ${name})
    if(AZUREFIRE_SANITIZE MATCHES fuzzer)
        target_sources(${name} PRIVATE mutator.c)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    elseif(LIBFUZZER)
        add_brief_runs(${name} ${inputs})
    else()
        target_sources(${name} PRIVATE rerun.c)
        add_test(NAME ${name} COMMAND ${name} ${inputs})
    endif()
endforeach()
limit_test_times()
target_link_libraries(fuzz_replay PRIVATE view)
target_link_libraries(fuzz_save PRIVATE game)

if(AZUREFIRE_SANITIZE MATCHES fuzzer)
    # What the harness does with an input is no reason to keep it.
    target_compile_options(fuzz_harness PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
