# Tables, seats and what passes between machines. Its link line keeps widgets out.
ninegrid_add_library(net ${CMAKE_CURRENT_SOURCE_DIR} ninegrid_core Qt6::Core Qt6::Network)
# Only headers: Beast's parser.
find_path(NINEGRID_BOOST_INCLUDE boost/beast/http/parser.hpp REQUIRED)
target_include_directories(ninegrid_net SYSTEM PRIVATE ${NINEGRID_BOOST_INCLUDE})
ninegrid_add_moc(ninegrid_net ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ninegrid_net PUBLIC NINEGRID_VERSION="${PROJECT_VERSION}")
ninegrid_precompile(ninegrid_net <QJsonArray> <QJsonDocument> <QJsonObject> <QPointer> <QTcpSocket> <QTimer>
    net/table/table.h)
ninegrid_optimise(1 ninegrid_net)
