pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_compile_options(-Wall -Wextra)
add_compile_definitions(AZUREFIRE_CHECKOUT="${PROJECT_SOURCE_DIR}"
                        AZUREFIRE_PROGRAM="${PROJECT_BINARY_DIR}/azurefire")

# For each test of the folder so far. Only one that hangs comes near the limit.
function(limit_test_times)
    get_directory_property(tests TESTS)
    set_property(TEST ${tests} PROPERTY TIMEOUT 1500)
endfunction()

# Each test is a program of its own, so linking is much of the build.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=mold has_mold)
if(has_mold)
    # Left to itself, mold returns while its output is still open, and so cannot yet be run.
    add_link_options(-fuse-ld=mold LINKER:--no-fork)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC app PkgConfig::CMOCKA)

# These are run under ThreadSanitizer too. Any other test that starts a thread is stopped.
set(threaded_tests
    app_loop app_monkey audio_music_device audio_sound cli_bonus cli_campaign cli_fight cli_rank
    render_darkroom review_review screens_advice screens_arena screens_battle_file screens_bonus
    screens_camp_perks screens_campaign_screens screens_defaults screens_every_screen
    screens_master screens_progress screens_review screens_scenes screens_screen_music
    screens_skirmish screens_triggers sim_crew sim_ranking sim_scorecard sim_series)
add_custom_target(threaded)
foreach(call pthread_create SDL_CreateThread SDL_CreateThreadWithStackSize)
    list(APPEND one_thread LINKER:--wrap=${call},--defsym=__wrap_${call}=refuse_thread)
endforeach()

# tests/rules/test_attack.c becomes the program and the test "rules_attack".
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    if(name IN_LIST threaded_tests)
        add_dependencies(threaded ${name})
        set_tests_properties(${name} PROPERTIES LABELS threaded)
    elseif(NOT APPLE)
        target_link_options(${name} PRIVATE LINKER:--undefined=refuse_thread ${one_thread})
    endif()
endforeach()

# These run the program itself. The longest test is started first.
add_dependencies(app_window azurefire)
add_dependencies(cli_manual azurefire)
set_tests_properties(app_window PROPERTIES COST 100)

add_test(NAME packaging_install
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/test_install.sh ${PROJECT_BINARY_DIR})

# It stands between the program and each call that a save is made of. Apple's linker cannot do that.
if(APPLE)
    set_target_properties(store_mishaps PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(store_mishaps PROPERTIES DISABLED ON)
else()
    foreach(call fopen fwrite fflush fsync fclose rename ftruncate pwrite)
        target_link_options(store_mishaps PRIVATE LINKER:--wrap=${call})
    endforeach()
endif()

# tools/check-compilers builds this test four times over, so here it links no more than it needs.
add_executable(golden EXCLUDE_FROM_ALL store/test_replay_golden.c support/check.c support/content.c
    support/grounds.c support/mods.c support/scene.c support/script.c support/summoners.c)
target_include_directories(golden PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(golden PRIVATE sim PkgConfig::CMOCKA)

# tools/sheets runs it. It is here because it plays the game through the tests' driver.
file(GLOB sheet_sources CONFIGURE_DEPENDS sheets/*.c)
add_executable(contact_sheets ${sheet_sources})
target_link_libraries(contact_sheets PRIVATE test_support)

add_subdirectory(fuzz)
limit_test_times()
