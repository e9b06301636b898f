// Any bytes from browsers, at a table with the real site. A zero byte starts another connection, and lets
// time pass. The guest who sits there already must come to no harm. Seed it with tests/fixtures/web.

#include "app/text/language.h"
#include "app/web/site.h"
#include "tests/net/fake_network.h"

#include <QCoreApplication>

#include <cstdlib>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static int arguments = 0;
    static const QCoreApplication application(arguments, nullptr);
    [[maybe_unused]] static const bool installed = (installLanguage("en"), true);

    FakeLan lan({}, {.high = 1, .low = 2}, servePage);
    const std::unique_ptr<Player> guest = lan.join(0, "Ann");
    lan.route(1).isBrowser = true;
    lan.route(1).weather = {.splits = true, .rng = Rng(size)};
    std::vector<std::unique_ptr<Pipe>> connections;
    for (const QByteArray& bytes :
         QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)).split(0).mid(0, 40)) {
        connections.emplace_back(lan.route(1).dial())->write(bytes);
        lan.clock.advance(300ms);
    }
    if (guest->linkState() != LinkState::Connected || guest->view().me().profile.name != "Ann")
        std::abort();
    return 0;
}
