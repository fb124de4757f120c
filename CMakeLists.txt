cmake_minimum_required(VERSION 3.21)
project(azurefire VERSION 0.1.0 LANGUAGES C)

option(AZUREFIRE_TESTS "Build the tests (needs cmocka)" OFF)
option(AZUREFIRE_STRICT "Treat warnings in src/ as errors" OFF)
option(AZUREFIRE_PACKAGE "Build for other machines: never look for data in this checkout" OFF)
set(AZUREFIRE_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700)

if(AZUREFIRE_SANITIZE)
    add_compile_options(-fsanitize=${AZUREFIRE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${AZUREFIRE_SANITIZE})
endif()
if(AZUREFIRE_SANITIZE MATCHES fuzzer)
    # Tracing every comparison of integers halves the speed, and is no guide to files of text, whose
    # numbers are digits. Comparisons of strings are still traced.
    add_compile_options(-fno-sanitize-coverage=trace-cmp)
endif()

# The rules are many small functions in many files, which gain from being inlined across them.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT has_link_time_optimisation)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${has_link_time_optimisation} CACHE BOOL
        "Optimise at link time")
endif()
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Inlining text_copy, gcc forgets that strnlen stops at the end of a short literal.
    add_link_options(-Wno-stringop-overread)
endif()

# On x86, gcc clears events and commands with string instructions, which are slow to start.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=libcall has_stringop_strategy)
if(has_stringop_strategy AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_compile_options(-mstringop-strategy=libcall)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf)
# SDL.h would bring in every x86 intrinsic, which takes longer to read than the rest of a file.
set_property(TARGET PkgConfig::SDL APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
             SDL_DISABLE_IMMINTRIN_H)

add_subdirectory(src)
add_subdirectory(tools)
add_subdirectory(tools/packaging)

if(AZUREFIRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
