#include "app/formats/write/solo_writer.h"

#include "app/formats/read/solo.h"

#include <QStringList>

#include <algorithm>

namespace ninegrid {
namespace {

using CellNumbers = std::array<int, cellCount>;

/// A letter is a run of blanks, 'a' for one, and '_' parts two numbers.
QString soloNumbers(const CellNumbers& numbers, const Layout& layout)
{
    QString text;
    for (const Cell cell : layout.cells()) {
        const QChar last = text.isEmpty() ? QChar() : text.back();
        if (const int number = numbers[cell.index()]; number > 0)
            text += (last.isDigit() ? "_" : "") + QString::number(number);
        else if (last >= u'a' && last < u'z')
            text.back() = QChar(last.unicode() + 1);
        else
            text += u'a';
    }
    return text;
}

/// A character counts the open edges before a wall, and 'z' is 25 of them with no wall.
QString soloWalls(std::span<const House> blocks, int size)
{
    QString text;
    int open = 0;
    const auto addWall = [&] {
        for (; open > 25; open -= 25)
            text += u'z';
        text += open == 0 ? QChar(u'_') : QChar(u'a' + open - 1);
        open = 0;
    };
    for (const CellSet edge : soloEdges(size))
        if (std::ranges::any_of(blocks, [&](const House& block) { return block.cells().containsAll(edge); }))
            ++open;
        else
            addWall();
    addWall();
    return text;
}

QString soloParameters(const Layout& layout)
{
    const int boxRows = layout.size() == 9 ? 3 : 2;
    const QString shape = layout.hasRegions() ? QString("%1j").arg(layout.size())
                                              : QString("%1x%2").arg(boxRows).arg(layout.size() / boxRows);
    return shape + (layout.extraHouses().empty() ? "" : "x") + (layout.cages().empty() ? "" : "k");
}

QString soloDescription(const Grid& givens)
{
    const Layout& layout = givens.layout();
    CellNumbers digits{};
    for (const Cell cell : givens.filled())
        digits[cell.index()] = givens[cell]->value();
    QStringList parts{soloNumbers(digits, layout)};
    if (layout.hasRegions())
        parts << soloWalls(layout.boxes(), layout.size());
    if (!layout.cages().empty()) {
        CellNumbers sums{};
        for (const House& cage : layout.cages())
            sums[cage.cells().first().index()] = cage.sum();
        parts << soloWalls(layout.cages(), layout.size()) << soloNumbers(sums, layout);
    }
    return parts.join(u',');
}

QStringList soloMoves(const Progress& progress)
{
    QStringList moves;
    for (const Cell cell : CellSet::all()) {
        const QString place = QString("%1,%2,").arg(cell.column()).arg(cell.row());
        if (const std::optional<Digit> entry = progress.entries[cell])
            moves << u'R' + place + QString::number(entry->value());
        for (const Digit note : progress.notes[cell.index()])
            moves << u'P' + place + QString::number(note.value());
    }
    return moves;
}

} // namespace

bool soloCanHold(const Layout& layout)
{
    if (layout.hasCluesBesidesCages() || layout.isAsDrawn() ||
        !std::ranges::all_of(layout.boxes(), isConnected, &House::cells))
        return false;
    CellSet caged;
    for (const House& cage : layout.cages())
        if (cage.cells().size() > 1 && isConnected(cage.cells()))
            caged |= cage.cells();
    const auto extras = layout.extraHouses();
    const bool isX =
        extras.size() == 2 && std::ranges::count(extras, House::Kind::Diagonal, &House::kind) == 2;
    return (extras.empty() || isX) && (layout.cages().empty() || caged == layout.cells());
}

QString soloId(const Grid& givens)
{
    return soloParameters(givens.layout()) + u':' + soloDescription(givens);
}

QByteArray soloSaveFile(const SavedGrid& grid)
{
    const auto field = [](const char* key, const QString& value) {
        return QString("%1:%2:%3\n").arg(QLatin1String(key), -8).arg(value.size()).arg(value).toLatin1();
    };
    const QString parameters = soloParameters(grid.givens().layout());
    const QStringList moves = soloMoves(grid.progressOrNone());
    const QString states = QString::number(moves.size() + 1);
    QByteArray bytes = field("SAVEFILE", "Simon Tatham's Portable Puzzle Collection") +
                       field("VERSION", "1") + field("GAME", "Solo") + field("PARAMS", parameters) +
                       field("CPARAMS", parameters) + field("DESC", soloDescription(grid.givens())) +
                       field("NSTATES", states) + field("STATEPOS", states);
    for (const QString& move : moves)
        bytes += field("MOVE", move);
    return bytes;
}

} // namespace ninegrid
