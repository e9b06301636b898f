#include "app/formats/read/found_list.h"

#include "app/formats/read/killer_text.h"
#include "app/formats/read/layout_parts.h"
#include "app/formats/read/region_ids.h"
#include "app/formats/read/small_frames.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ninegrid {
namespace {

/// A variant's solution is written without its rules.
bool completes(std::string_view digits, const Grid& givens)
{
    const std::optional<Grid> solution = Grid::parse(digits, givens.layout());
    return solution && solution->blanks().empty() && givens.differingFrom(*solution).empty() &&
           clashingCells(*solution).empty();
}

bool isSolutionOf(const FoundGrid& full, const FoundGrid& puzzle)
{
    if (!isFull(full) || !puzzle.grid || isFull(puzzle))
        return false;
    const Grid& givens = puzzle.grid->givens();
    if (givens.filled().size() < fewestClues && !isVariant(puzzle))
        return false;
    return completes(full.grid->givens().toString(), givens);
}

template <typename Fault>
bool hasFault(const FoundGrid& found)
{
    return !found.grid && std::holds_alternative<Fault>(found.grid.error());
}

constexpr auto isShortLink = hasFault<unreadable::ShortLink>;

bool canTakeRegions(const FoundGrid& found, const QString& ids)
{
    if (!found.grid || isFull(found))
        return false;
    const Layout& layout = found.grid->givens().layout();
    return layout.cells().size() == ids.size() &&
           (!layout.hasRegions() || hasUprightBoxes(layout) || areCageIds(ids));
}

/// Digits that are written out cannot show the rules that another form of the puzzle has.
bool areOnePuzzle(const Grid& one, const Grid& other)
{
    return one == other ||
           (hasOnlyBoxes(one.layout()) != hasOnlyBoxes(other.layout()) && one.toString() == other.toString());
}

/// All that two forms of one puzzle tell.
SavedGrid mergedForms(const SavedGrid& earlier, const SavedGrid& later)
{
    const auto worth = [](const SavedGrid& form) {
        const Layout& layout = form.givens().layout();
        return std::pair(!hasOnlyBoxes(layout), layout.setting() != Setting());
    };
    const Grid& givens = (worth(later) > worth(earlier) ? later : earlier).givens();
    return SavedGrid(givens, (later.progress() ? later : earlier).progressOrNone())
        .withRuleSignsOf(earlier)
        .withRuleSignsOf(later);
}

} // namespace

void FoundList::add(FoundGrid found, Form form)
{
    // Posts often link to the puzzle that they write out.
    if (m_hasWrittenPuzzle && isShortLink(found))
        return;
    addUnread(m_passedOver.endPassage());
    if (m_found.empty())
        refuseIfCaged(found);
    m_listedCages = 0;
    const int line = found.line;
    if (const std::optional<QString> ids = regionIdsIn(found.grid)) {
        addRegions(*ids, line);
    } else if (isFull(found)) {
        addFullGrid(std::move(found));
    } else {
        m_awaitsRegions = !takesLeadingRegions(found, form);
        if (!m_awaitsRegions) {
            found.grid = withRegions(*found.grid, m_leadingRegions);
            if (!m_found.empty() && (hasFault<unreadable::RegionsAlone>(m_found.back()) ||
                                     hasFault<unreadable::UnreadCages>(m_found.back())))
                m_found.pop_back();
        }
        if (found.grid && form != Form::Link && !std::exchange(m_hasWrittenPuzzle, true))
            std::erase_if(m_found, isShortLink);
        if (!replacesLast(found, form))
            append(std::move(found));
        else
            m_found.back().grid =
                isFull(m_found.back()) ? *found.grid : mergedForms(*m_found.back().grid, *found.grid);
    }
    m_passedOver = {};
    m_lastForm = form;
    m_lastLine = line;
}

void FoundList::passOverLine(QStringView line, int number)
{
    addUnread(m_passedOver.addLine(line, number));
    m_listedCages += listsCage(line) ? 1 : 0;
    if (!m_found.empty())
        refuseIfCaged(m_found.back());
}

void FoundList::refuseIfCaged(FoundGrid& found) const
{
    // A solver's notes may have a line or two of that shape.
    constexpr int fewestCages = 3;
    if (m_listedCages >= fewestCages && found.grid && found.grid->givens().layout().cages().empty())
        found.grid = ReadError(unreadable::UnreadCages{});
}

bool FoundList::solvesSmallGrid(std::string_view line) const
{
    if (m_found.empty() || !m_found.back().grid || m_found.back().grid->givens().layout().size() == 9)
        return false;
    std::string digits;
    std::ranges::copy_if(line, std::back_inserter(digits),
                         [](char byte) { return byte >= '0' && byte <= '9'; });
    return completes(digits, m_found.back().grid->givens());
}

FoundGrids FoundList::finish()
{
    addUnread(m_passedOver.endPassage());
    return std::move(m_found);
}

void FoundList::addUnread(std::optional<int> line)
{
    if (!line)
        return;
    append(faultAt(*line, unreadable::UnknownForm{}));
    m_passedOver = {};
}

void FoundList::addRegions(const QString& ids, int line)
{
    // A jigsaw's solution may stand between its givens and its regions.
    const std::size_t back = m_found.size() > 1 && isFull(m_found.back()) ? 2 : 1;
    FoundGrid* const puzzle = m_found.empty() ? nullptr : &m_found[m_found.size() - back];
    const bool isAwaited = std::exchange(m_awaitsRegions, false) && puzzle;
    if (isAwaited && canTakeRegions(*puzzle, ids)) {
        m_variants += hasOwnLayout(*puzzle) ? 0 : 1;
        puzzle->grid = withRegions(*puzzle->grid, ids);
        m_isAfterFault = !puzzle->grid;
        if (back == 2 && isSolutionOf(m_found.back(), *puzzle))
            m_found.pop_back();
    } else if (isAwaited && puzzle->grid && hasOnlyBoxes(puzzle->grid->givens().layout()) &&
               !sideOfCells(ids.size())) {
        *puzzle =
            faultAt(puzzle->line, unreadable::RegionIdCount{static_cast<int>(ids.size()),
                                                            puzzle->grid->givens().layout().cells().size()});
        m_isAfterFault = true;
    } else if (!isAwaited || (puzzle->grid && !puzzle->grid->givens().layout().hasRegions())) {
        m_leadingRegions = ids;
        append(areCageIds(ids) ? faultAt(line, unreadable::UnreadCages{})
                               : faultAt(line, unreadable::RegionsAlone{ids}));
    }
}

bool FoundList::takesLeadingRegions(const FoundGrid& found, Form form) const
{
    return !m_leadingRegions.isEmpty() && (form != Form::Link || found.line == m_lastLine) &&
           canTakeRegions(found, m_leadingRegions);
}

void FoundList::addFullGrid(FoundGrid found)
{
    if (!m_found.empty() && isSolutionOf(found, m_found.back()))
        return;
    // In a list of full grids, a faulty one has no solution, and the text between them is no puzzle.
    const bool amongFullGrids =
        std::any_of(m_found.end() - std::min<std::ptrdiff_t>(std::ssize(m_found), 2), m_found.end(), isFull);
    if (!amongFullGrids && !m_isAfterFault)
        addUnread(m_passedOver.possiblePuzzle());
    if (!std::exchange(m_isAfterFault, false) || amongFullGrids)
        append(std::move(found));
}

bool FoundList::replacesLast(const FoundGrid& found, Form form) const
{
    if (!found.grid || m_found.empty() || !m_found.back().grid)
        return false;
    // Posts often give a puzzle both as a line and drawn out.
    if (form != m_lastForm && areOnePuzzle(found.grid->givens(), m_found.back().grid->givens()))
        return true;
    // The keys of JSON come in any order.
    return (form == Form::Array || found.line == m_lastLine) && isSolutionOf(m_found.back(), found);
}

void FoundList::append(FoundGrid found)
{
    m_isAfterFault = !found.grid;
    if (isOverfull())
        return;
    m_variants += hasOwnLayout(found) ? 1 : 0;
    m_found.push_back(std::move(found));
}

} // namespace ninegrid
