add_library(figures STATIC)
caniwin_sources(figures FOLDERS figures PRECOMPILE <QPainter> <QPainterPath>)
target_link_libraries(figures PUBLIC core Qt6::Gui PRIVATE Qt6::Svg)

add_library(ui STATIC)
caniwin_sources(ui FOLDERS document views PRECOMPILE <QPainter> <QWidget> <QBoxLayout> <QLabel>)
target_sources(ui PRIVATE ../resources/resources.qrc)
set_target_properties(ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(ui PUBLIC figures Qt6::Widgets Qt6::Charts Qt6::PrintSupport)
