#include "app/platform/appearance.h"

namespace ninegrid {

void watchAppearance(QObject* /*context*/, const std::function<void(Appearance)>& /*follow*/) {}

} // namespace ninegrid
