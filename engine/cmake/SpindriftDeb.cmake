# Lets `cpack` wrap the installed tree as a Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Spindrift authors")
set(CPACK_PACKAGE_DESCRIPTION "Libraries, headers, and CMake and pkg-config files for embedding Spindrift.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${BUILD_SHARED_LIBS})

# What a host needs in order to compile and link; dpkg-shlibdeps adds what the binaries load.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libglm-dev)
if(NOT BUILD_SHARED_LIBS)
    get_target_property(packages spindrift_io SPINDRIFT_DEBIAN_PACKAGES)
    string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${CPACK_DEBIAN_PACKAGE_DEPENDS} ${packages})
endif()

include(CPack)
