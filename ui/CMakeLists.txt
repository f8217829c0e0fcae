add_library(figures STATIC)
caniwin_sources(figures FOLDERS figures publish PRECOMPILE <QPainter> <QPainterPath>
    PRECOMPILE_IN_UNITY ui/publish/catalogue.h)
target_sources(figures PRIVATE ../resources/web/web.qrc)
set_target_properties(figures PROPERTIES AUTORCC ON)
target_link_libraries(figures PUBLIC core Qt6::Gui PRIVATE Qt6::Svg)

add_library(widgets STATIC)
caniwin_sources(widgets FOLDERS widgets PRECOMPILE <QWidget>)
target_sources(widgets PRIVATE ../resources/resources.qrc)
set_target_properties(widgets PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(widgets PUBLIC figures Qt6::Widgets PRIVATE Qt6::Svg)

# It is built without Qt Widgets.
add_library(document STATIC)
caniwin_sources(document FOLDERS document activities PRECOMPILE <QObject>)
set_target_properties(document PROPERTIES AUTOMOC ON)
target_link_libraries(document PUBLIC figures)

add_library(charts STATIC)
caniwin_sources(charts FOLDERS charts)
set_target_properties(charts PROPERTIES AUTOMOC ON)
target_link_libraries(charts PUBLIC document widgets PRIVATE Qt6::Charts)

add_library(ui STATIC)
caniwin_sources(ui FOLDERS views window PRECOMPILE <QPainter> <QWidget> <QBoxLayout> <QLabel>
    PRECOMPILE_IN_UNITY ui/views/panel.h ui/widgets/controls.h)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_link_libraries(ui PUBLIC charts Qt6::PrintSupport)
if(UNIX AND NOT APPLE)
    # To hold off the screen saver. Qt Gui needs it there already.
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    target_link_libraries(ui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()
