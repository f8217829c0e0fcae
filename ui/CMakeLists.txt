add_library(figures STATIC)
caniwin_sources(figures FOLDERS figures publish PRECOMPILE <QPainter> <QPainterPath>
    PRECOMPILE_IN_UNITY ui/publish/catalogue.h)
target_sources(figures PRIVATE ../resources/web/web.qrc)
set_target_properties(figures PROPERTIES AUTORCC ON)
target_link_libraries(figures PUBLIC core Qt6::Gui PRIVATE Qt6::Svg)

add_library(ui STATIC)
caniwin_sources(ui FOLDERS widgets document activities charts views window PRECOMPILE <QPainter> <QWidget> <QBoxLayout> <QLabel>
    PRECOMPILE_IN_UNITY ui/views/panel.h ui/widgets/controls.h)
target_sources(ui PRIVATE ../resources/resources.qrc)
set_target_properties(ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(ui PUBLIC figures Qt6::Widgets Qt6::Charts Qt6::PrintSupport)
if(UNIX AND NOT APPLE)
    # To hold off the screen saver. Qt Gui needs it there already.
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    target_link_libraries(ui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()
