#pragma once

#include "app/storage/settings.h"
#include "app/text/language.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/play/play_area.h"
#include "app/ui/play/status_line.h"
#include "app/ui/race/race_view.h"
#include "core/solve/solver.h"
#include "net/table/table.h"
#include "tests/support/grids.h"
#include "tests/support/keys.h"
#include "tests/support/manual_clock.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

/// Waits for what the network has yet to bring, without letting any time pass on the clock.
#define AWAIT(clock, condition)                                                                              \
    QTRY_VERIFY_WITH_TIMEOUT((ninegrid::test::pass(clock, {}), (condition)), 20000)
#define AWAIT_TEXT(window, words)                                                                            \
    QTRY_VERIFY2_WITH_TIMEOUT((ninegrid::test::pass((window).clock, {}), (window).text().contains(words)),   \
                              qPrintable((window).text()), 20000)

namespace ninegrid::test {

/// In steps short enough for heartbeats to cross the loopback in between.
inline void pass(ManualClock& clock, std::chrono::milliseconds span)
{
    do {
        const std::chrono::milliseconds step = std::min(span, std::chrono::milliseconds(500));
        clock.advance(step);
        span -= step;
        for (int turn = 0; turn < 4; ++turn) {
            QCoreApplication::processEvents();
            clock.advance({});
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (span.count() > 0);
}

inline HostOptions onLoopback(quint16 port = 0)
{
    return {.name = "Zoe",
            .bind = QHostAddress(QHostAddress::LocalHost),
            .port = port,
            .fallBack = false,
            .discovery = {.reach = Discovery::Reach::Off}};
}

/// A running copy of the race's pages.
struct RaceWindow {
    ManualClock& clock;
    QTemporaryDir ownFolder;
    QString folder;
    HostOptions options;
    mutable Disk disk;
    SettingsStore settings{ownFolder.filePath("config"), disk};
    RaceHistory history{folder, disk};
    std::unique_ptr<RaceView> view;

    /// Copies that are given one folder are on one machine.
    RaceWindow(ManualClock& time, const QString& name, const QString& dataFolder = {},
               HostOptions hosting = onLoopback())
        : clock(time),
          folder(dataFolder.isEmpty() ? ownFolder.path() : dataFolder),
          options(std::move(hosting))
    {
        installLanguage("en");
        settings.edit([&](Settings& edited) { edited.playerName = name; });
        view = std::make_unique<RaceView>(settings, disk, folder, history,
                                          RaceNetwork{.hosting = options, .clock = &clock});
        if (!showActive(*view))
            qFatal("The window does not show");
    }

    /// Shortcuts work only in the active window.
    RaceView& active() const
    {
        view->activateWindow();
        if (!QTest::qWaitForWindowActive(view.get()))
            qFatal("The window does not become active");
        return *view;
    }
    void click(const QString& label) const
    {
        pass(clock, {});
        clickButton(active(), label);
        pass(clock, {});
    }
    void typeInto(const QString& field, const QString& words) const
    {
        for (QLineEdit* edit : active().findChildren<QLineEdit*>())
            if (edit->isVisible() && edit->accessibleName() == field) {
                edit->setFocus();
                edit->selectAll();
                QTest::keyClick(edit, Qt::Key_Delete);
                QTest::keyClicks(edit, words);
                return;
            }
        qFatal("No field \"%s\" is visible", qPrintable(field));
    }
    void join(const QString& address) const
    {
        typeInto("Join by address", address);
        press(*view, Qt::Key_Return);
    }
    void write(Cell cell, Digit digit, Qt::KeyboardModifiers modifiers = {}) const
    {
        clickCell(active(), cell);
        type(*view, digit, modifiers);
    }

    QString text() const { return visibleText(*view); }
    bool has(const QString& button) const { return findButton(*view, button) != nullptr; }
    PlayArea* playArea() const { return qobject_cast<PlayArea*>(view->innermostPage()); }
    bool isPlaying() const { return playArea() && board().view().selection; }
    BoardWidget& board() const { return *playArea()->board(); }
    Sheet sheet() const { return board().view().sheet; }
    Grid givens() const { return sheet().after(moves::Restart{}).digits(); }
    Grid solution() const { return solve(givens()).first; }
    QString clockText() const { return playArea()->status()->clock(); }
};

/// A host without a window, whose connections can be cut.
struct BareHost {
    Table table;
    std::unique_ptr<Player> player = table.sit({.name = "Zoe"});
    std::unique_ptr<LanHost> lan;
    HostOptions options;

    explicit BareHost(ManualClock& clock, HostOptions hosting = onLoopback(), const TableSetup& setup = {})
        : table(setup, clock), options(std::move(hosting))
    {
        listen();
    }
    void listen()
    {
        lan = *LanHost::open(table, options);
        options.port = lan->port();
    }
    QString address() const { return QString("127.0.0.1:%1").arg(options.port); }
};

/// Opens the host's table, and waits until the guest has a seat at it.
inline void seatTogether(const RaceWindow& host, const RaceWindow& guest)
{
    host.click("Host a table");
    host.click("Address and code");
    host.click("Copy link");
    guest.join(QGuiApplication::clipboard()->text());
    AWAIT(host.clock, guest.has("Ready"));
}

inline void startSeated(const RaceWindow& host, const RaceWindow& guest)
{
    guest.click("Ready");
    host.click("Ready");
    AWAIT(host.clock, host.view->isUnderWay());
    AWAIT(host.clock, guest.view->isUnderWay());
    pass(host.clock, std::chrono::seconds(3));
    AWAIT(host.clock, host.isPlaying());
    AWAIT(host.clock, guest.isPlaying());
}

inline void startTogether(const RaceWindow& host, const RaceWindow& guest)
{
    seatTogether(host, guest);
    startSeated(host, guest);
}

inline void startAgainstABot(const RaceWindow& window)
{
    window.click("Race bots");
    window.click("Ready");
    AWAIT(window.clock, window.view->isUnderWay());
    pass(window.clock, std::chrono::seconds(3));
    QVERIFY(window.isPlaying());
}

inline void startAsGuest(BareHost& host, const RaceWindow& guest)
{
    guest.join(host.address());
    AWAIT(guest.clock, guest.has("Ready"));
    host.player->setReady(true);
    guest.click("Ready");
    AWAIT(guest.clock, guest.view->isUnderWay());
    pass(guest.clock, std::chrono::seconds(3));
    AWAIT(guest.clock, guest.isPlaying());
}

/// Fills the first blank, and returns it.
inline Cell writeOneRight(const RaceWindow& window)
{
    const Cell cell = window.sheet().digits().blanks().first();
    window.write(cell, *window.solution()[cell]);
    return cell;
}

/// The sheet that the view hands to the solo game.
struct SoloWatch {
    std::optional<Sheet> sheet;
    explicit SoloWatch(const RaceWindow& window)
    {
        QObject::connect(window.view.get(), &RaceView::soloRequested, window.view.get(),
                         [this](const Grid&, const Sheet& handed) { sheet = handed; });
    }
};

} // namespace ninegrid::test
