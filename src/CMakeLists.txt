# One library for each folder, linked only to what that folder may use.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla $<$<BOOL:${AZUREFIRE_STRICT}>:-Werror>)
add_compile_definitions(AZUREFIRE_VERSION="${PROJECT_VERSION}")

add_layer(base m PkgConfig::UTF8PROC)
add_layer(content base PkgConfig::ZLIB)
add_layer(battle content)
add_layer(rules battle)
add_layer(party rules)
add_layer(ai rules)
add_layer(sim ai party Threads::Threads)
add_layer(campaign sim)
add_layer(store campaign PkgConfig::JANSSON)
add_layer(review store)
add_layer(ui content)
add_layer(game ui review)
add_layer(view game)
add_layer(audit view)
add_layer(screens audit)
add_layer(input game PkgConfig::SDL)
add_layer(render view PkgConfig::SDL PkgConfig::FONTCONFIG)
add_layer(audio game PkgConfig::SDL PkgConfig::VORBIS)
add_layer(cli audit)
add_layer(app screens input render audio cli)

set_property(SOURCE base/platform.c PROPERTY COMPILE_DEFINITIONS
    AZUREFIRE_PREFIX="${CMAKE_INSTALL_PREFIX}"
    AZUREFIRE_CHECKOUT="$<$<NOT:$<BOOL:${AZUREFIRE_PACKAGE}>>:${PROJECT_SOURCE_DIR}>")

add_executable(azurefire app/main.c)
target_link_libraries(azurefire PRIVATE app)
set_target_properties(azurefire PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
