#include "app/ui/puzzles/puzzle_saver.h"

#include "app/base/background.h"
#include "app/formats/read/found_grid.h"
#include "app/formats/write/solo_writer.h"
#include "app/formats/write/writers.h"
#include "app/storage/atomic_file.h"

#include <QFileInfo>
#include <QWidget>

#include <algorithm>

namespace ninegrid {
namespace {

QByteArray fileOfType(const QString& suffix, std::span<const SavedGrid> grids, const QString& path)
{
    if (suffix == u"sdk")
        return sdkFile(grids.front());
    if (suffix == u"sav")
        return soloSaveFile(grids.front());
    if (suffix == u"txt")
        return linksFile(grids);
    return suffix == u"sdm" ? sdmFile(grids) : openSudokuFile(grids, QFileInfo(path).completeBaseName());
}

/// Leaves out a puzzle whose unread rule no form could keep, and gives one that is played as drawn its
/// solution.
std::vector<SavedGrid> withRulesSettled(const std::vector<SavedGrid>& grids)
{
    std::vector<SavedGrid> kept;
    for (const SavedGrid& grid : grids)
        if (!grid.ruleSigns())
            kept.push_back(grid);
        else if (const Result<Puzzle, ReadError> puzzle = puzzleIn(grid))
            kept.emplace_back(puzzle->givens(), grid.progressOrNone());
    return kept;
}

/// Only a grid with its setter's solution is solved for this, which for a classic one takes an instant.
bool isPlayedAsClassic(const SavedGrid& grid)
{
    const bool isClassic = grid.givens().layout().isClassic();
    if (!isClassic || !grid.ruleSigns() || !grid.ruleSigns()->solution.blanks().empty())
        return isClassic;
    const Result<Puzzle, ReadError> puzzle = puzzleIn(grid);
    return !puzzle || puzzle->layout().isClassic();
}

} // namespace

PuzzleSaver::PuzzleSaver(QWidget* owner) : QObject(owner), m_owner(owner) {}

QList<FileType> PuzzleSaver::typesFor(const std::vector<SavedGrid>& grids)
{
    const bool single = grids.size() == 1;
    QList<FileType> types;
    if (std::ranges::all_of(grids, isPlayedAsClassic)) {
        if (single)
            types << FileType{"SadMan, SudoCue", "sdk"};
        types << FileType{"OpenSudoku", "opensudoku"} << FileType{tr("Givens only"), "sdm"};
    } else {
        if (single && soloCanHold(grids.front().givens().layout()))
            types << FileType{"Solo", "sav"};
        types << FileType{tr("Links, givens only"), "txt"};
    }
    return types;
}

void PuzzleSaver::saveAs(std::vector<SavedGrid> grids, const QString& baseName)
{
    const QList<FileType> types = typesFor(grids);
    const auto shared = std::make_shared<const std::vector<SavedGrid>>(std::move(grids));
    FileDialogs::askWhereToSave(
        m_owner, baseName, types,
        [this, shared, types](const QString& path, int type) { write(shared, path, types[type].suffix); });
}

void PuzzleSaver::write(const std::shared_ptr<const std::vector<SavedGrid>>& grids, const QString& path,
                        const QString& suffix)
{
    // One for each file, so that a second save cannot hide the failure of the first.
    auto* writing = new Background;
    writing->setParent(this);
    writing->run(
        [grids, path, suffix]() -> std::optional<QString> {
            const std::vector<SavedGrid> kept = withRulesSettled(*grids);
            if (kept.empty())
                return tr("Nothing was saved: each puzzle seems to have a rule that Ninegrid cannot read.");
            if (suffix == u"sav" && !soloCanHold(kept.front().givens().layout()))
                //: Solo is a program.
                return tr(
                    "Nothing was saved: Solo cannot hold this puzzle's rules. Save it as a link instead.");
            const std::optional<WriteError> error = AtomicFile::write(path, fileOfType(suffix, kept, path));
            return error ? std::optional(AtomicFile::sentence(*error, path)) : std::nullopt;
        },
        [this, writing, path](const std::optional<QString>& failure) {
            writing->deleteLater();
            if (failure)
                emit failed(*failure);
            else
                emit saved(FileDialogs::savedSentence(path));
        });
}

} // namespace ninegrid
