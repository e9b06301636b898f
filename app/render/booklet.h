#pragma once

#include "core/logic/level.h"
#include "core/play/sheet.h"

#include <QCoreApplication>
#include <QPageSize>

#include <functional>
#include <vector>

class QLocale;
class QPagedPaintDevice;
class QPainter;

namespace ninegrid {

struct PrintedPuzzle {
    /// Its entries and notes are printed too.
    Sheet sheet;
    Grid solution;
    Level level = Level::Easy;
    /// It is among the unfinished games and its clock is stopped, so its digits are kept off the screen. They
    /// are printed all the same.
    bool underWay = false;
    /// Its number in a collection. Without one it is numbered by its place in the booklet.
    std::optional<int> number;
    /// It stands in place of the number.
    QString name;
};

/// The sheet with its givens and nothing else.
Sheet blankSheet(const Sheet& sheet);

enum class PerPage { One = 1, Two = 2, Four = 4, Six = 6 };
inline constexpr std::array allPerPage{PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six};

enum class Paper { A4, Letter };
/// Letter in the countries that use it.
Paper paperFor(const QLocale& locale);
QPageSize pageSizeOf(Paper paper);

/// Puzzles laid out on pages, numbered and captioned with variant and level, each above its rules. The
/// solutions follow on pages of their own, twelve to a page. Drawing needs a QGuiApplication, and may run on
/// any thread.
struct Booklet {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Booklet)

public:
    static constexpr int solutionsPerPage = 12;

    std::vector<PrintedPuzzle> puzzles;
    PerPage perPage = PerPage::One;
    Paper paper = Paper::A4;
    bool withSolutions = false;

    int pageCount() const;
    enum class Medium { Paper, Screen };
    /// The area is the whole sheet of paper, of any size and shape. Pages count from 0.
    void paintPage(QPainter& painter, const QRectF& area, int page, Medium medium = Medium::Paper) const;
    /// Prints on the device's own paper. False if it fails.
    [[nodiscard]] bool print(QPagedPaintDevice& device, const std::function<void()>& pageDone = {}) const;
    /// Lines and text, with no raster image; write it with AtomicFile. Requires a puzzle.
    QByteArray pdf(const std::function<void()>& pageDone = {}) const;
};

} // namespace ninegrid
