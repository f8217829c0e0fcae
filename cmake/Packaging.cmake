# What `cmake --install` and `cpack` deliver. docs/installing.md describes both.
include(GNUInstallDirs)

# Everything that is installed, and no tests.
add_custom_target(installable ALL)
add_dependencies(installable caniwin caniwin-cli)

set_target_properties(caniwin caniwin-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# As in the checkout, so that the pages' links hold.
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md README.zh-CN.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# scripts/windows packs its cross build itself, since windeployqt runs only on Windows.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    return()
elseif(WIN32 OR APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/Deployment.cmake)
    return()
endif()

install(TARGETS caniwin caniwin-cli)
install(FILES resources/icons/caniwin.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/desktop/caniwin.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/caniwin.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)

set(CPACK_PACKAGE_CONTACT "Can I Win project <caniwin@example.org>"
    CACHE STRING "The maintainer that a package names; the default address is a placeholder")
string(TIMESTAMP packagingDate "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(generated ${PROJECT_BINARY_DIR}/share)
configure_file(resources/debian/changelog.in ${generated}/changelog @ONLY)

# The manual pages come from running the programs, which a cross build cannot do.
find_program(GZIP gzip)
if(GZIP AND NOT CMAKE_CROSSCOMPILING)
    set(pages "")
    foreach(program caniwin caniwin-cli)
        set(template ${PROJECT_SOURCE_DIR}/resources/man/${program}.1.in)
        set(script ${PROJECT_SOURCE_DIR}/cmake/ManualPage.cmake)
        add_custom_command(OUTPUT ${generated}/${program}.1.gz
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DTEMPLATE=${template}
                -DOUTPUT=${generated}/${program}.1 -DVERSION=${PROJECT_VERSION} -P ${script}
            COMMAND ${GZIP} -9nf ${generated}/${program}.1
            DEPENDS ${program} ${template} ${script}
            VERBATIM)
        list(APPEND pages ${generated}/${program}.1.gz)
    endforeach()
    add_custom_command(OUTPUT ${generated}/changelog.gz
        COMMAND ${GZIP} -9nfk ${generated}/changelog
        DEPENDS ${generated}/changelog
        VERBATIM)
    add_custom_target(manual-pages DEPENDS ${pages} ${generated}/changelog.gz)
    add_dependencies(installable manual-pages)
    install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${generated}/changelog.gz resources/debian/copyright
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see, play and teach the Can I Win game")
set(CPACK_PACKAGE_DESCRIPTION "\
Two players take turns picking numbers, each number once, and whoever brings
the shared sum to a total wins. The desktop program maps who wins each game,
plays it, draws its tree and steps through the algorithms that solve it. The
command-line program solves, exports figures, writes worksheets and grades
students' solutions.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so unknown to dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-dejavu-core, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, hicolor-icon-theme, shared-mime-info, \
qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
# For grading a student's source file.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++, default-jdk-headless, nodejs")
include(CPack)
