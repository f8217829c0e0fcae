# Installs the programs on Windows and macOS, with the libraries and plug-ins that they need.
if(APPLE)
    set(window caniwin.app)
    set(platforms ${window}/Contents/PlugIns/platforms)
    install(TARGETS caniwin BUNDLE DESTINATION .)
    install(TARGETS caniwin-cli DESTINATION ${window}/Contents/MacOS)
    set_target_properties(caniwin caniwin-cli PROPERTIES
        INSTALL_RPATH @executable_path/../Frameworks)
    # caniwin-cli draws with this one, and macdeployqt brings only the window's.
    find_package(Qt6QOffscreenIntegrationPlugin REQUIRED HINTS ${Qt6Gui_DIR})
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${platforms})
    set(others "ADDITIONAL_EXECUTABLES ${window}/Contents/MacOS/caniwin-cli
        ADDITIONAL_MODULES ${platforms}/$<TARGET_FILE_NAME:Qt6::QOffscreenIntegrationPlugin>")
else()
    set(window ${CMAKE_INSTALL_BINDIR}/caniwin.exe)
    install(TARGETS caniwin caniwin-cli)
    # windeployqt knows nothing of Highway and muparser.
    install(FILES $<TARGET_RUNTIME_DLLS:caniwin> TYPE BIN)
    set(others "ADDITIONAL_EXECUTABLES ${CMAKE_INSTALL_BINDIR}/caniwin-cli.exe")
endif()

install(CODE "
    include(\"${QT_DEPLOY_SUPPORT}\")
    qt_deploy_runtime_dependencies(EXECUTABLE ${window} ${others} GENERATE_QT_CONF)")
