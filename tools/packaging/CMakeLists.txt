# What `cmake --install` puts where, and how tools/package wraps it. The folders are fixed, since the
# program finds its data at ../share/azurefire.
install(TARGETS azurefire DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/assets DESTINATION share/azurefire)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/azurefire)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md
        DESTINATION share/doc/azurefire)

install(FILES azurefire.desktop azurefire-replay.desktop DESTINATION share/applications)
install(FILES azurefire.xml DESTINATION share/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/assets/art/icons/flame.svg RENAME azurefire.svg
        DESTINATION share/icons/hicolor/scalable/apps)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/azurefire.6)
configure_file(azurefire.6.in ${man_page} @ONLY)
install(FILES ${man_page} DESTINATION share/man/man6)

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tactical fantasy role-playing game")
set(CPACK_PACKAGE_DESCRIPTION "\
Make a party of heroes and lead it through turn-based battles on a grid, in a
campaign or a skirmish. Every battle is kept as a replay, an arena ranks the
monsters, and every rule figure is in a table that a mod can change.")
set(CPACK_PACKAGE_CONTACT "The Azurefire project")
string(TOLOWER "azurefire-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/compress_man_page.cmake)
set(CPACK_VERBATIM_VARIABLES ON)

# The libraries are read from the program itself. Fonts are opened by name, so they are listed.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-lato, fonts-vollkorn, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, xdg-utils")
include(CPack)
