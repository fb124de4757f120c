# CPack runs this on the files that it is about to pack. Debian wants man pages compressed.
if(CPACK_GENERATOR STREQUAL "DEB")
    execute_process(COMMAND gzip -9n ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man6/azurefire.6
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
