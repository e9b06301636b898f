#pragma once

#include "app/text/language.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/window/main_window.h"
#include "app/ui/window/puzzle_commands.h"
#include "tests/support/keys.h"
#include "tests/support/manual_clock.h"
#include "tests/support/stalling_clock.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <memory>

namespace ninegrid::test {

/// The real main window on folders and a clock of its own, and on no network but loopback.
struct GameWindow {
    QTemporaryDir folder;
    ManualClock clock{QDateTime(QDate(2027, 3, 1), QTime(12, 0))};
    /// What the app reads it through, so that a test can put it to sleep.
    StallingClock machine{clock};
    QString language = "en";
    std::unique_ptr<Stores> stores;
    std::unique_ptr<MainWindow> window;

    /// Quits first if it is running.
    [[nodiscard]] bool launch()
    {
        window.reset();
        stores.reset();
        installLanguage(language);
        stores = std::make_unique<Stores>(folder.filePath("data"), folder.filePath("config"), machine);
        const HostOptions onlyHere{.bind = QHostAddress(QHostAddress::LocalHost),
                                   .port = 0,
                                   .discovery = {.reach = Discovery::Reach::Off}};
        window = std::make_unique<MainWindow>(*stores, onlyHere);
        return showActive(*window);
    }

    /// Does something that opens a puzzle, and waits until it is on show or refused.
    template <typename Act>
    [[nodiscard]] bool opening(Act act)
    {
        QSignalSpy ended(window.get(), &MainWindow::openingEnded);
        act();
        return !ended.isEmpty() || ended.wait(30000);
    }
    [[nodiscard]] bool open(const QString& argument)
    {
        return opening([&] { window->puzzles().open(argument); });
    }
    [[nodiscard]] bool open(const Puzzle& puzzle)
    {
        return open(QString::fromStdString(puzzle.givens().toString()));
    }

    /// A solve of 30 seconds, as release 1.0 recorded it.
    void addOldFinish(const Puzzle& puzzle, std::optional<std::chrono::year_month_day> daily = {}) const
    {
        using namespace std::chrono_literals;
        const QString id = QString::fromStdString(puzzle.givens().toString());
        stores->records.add({id, puzzle.givens(), Level::Easy, 2027y / 2 / 1, daily, {30s}, true});
    }

    void pass(std::chrono::seconds span) { clock.advance(span); }
    const SoloGame& game() const { return window->solo().game(); }
    const BoardView& board() const { return findVisible<BoardWidget>(*window)->view(); }
    QString text() const { return visibleText(*window); }
};

} // namespace ninegrid::test
