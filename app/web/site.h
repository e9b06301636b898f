#pragma once

#include "net/web/http.h"

namespace ninegrid {

/// The page for browsers, as a WebSite: its files, its colours, its words in the browser's language, and how
/// any grid is drawn and clashes. It knows nothing of a table, so it can give nothing away. Requires an
/// installed language.
HttpResponse servePage(const HttpRequest& request);

} // namespace ninegrid
