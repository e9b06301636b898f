#include "core/play/sheet.h"

#include "core/grid/clash.h"
#include "core/play/cage_sums.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace ninegrid {

Sheet Sheet::withEntries(const Grid& givens, const Grid& digits)
{
    Sheet sheet(givens);
    sheet.m_digits = digits;
    return sheet;
}

Tint Sheet::tint(Candidate note) const
{
    const auto found = m_noteTints.find(note);
    return found != m_noteTints.end() && isPencilled(note) ? found->second : Tint::None;
}

CellSet Sheet::entriesSinceBookmark() const
{
    return m_bookmark ? m_digits.differingFrom(m_bookmark->m_digits) : CellSet();
}

int Sheet::missing(Digit digit) const
{
    return std::max(0, layout().size() - m_digits.cellsWith(digit).size());
}

Sheet Sheet::after(const Move& move) const
{
    Sheet next = *this;
    std::visit([&next](const auto& step) { next.apply(step); }, move);
    if (next.m_live)
        next.updateNotes();
    return next;
}

bool Sheet::operator==(const Sheet& other) const
{
    const auto shown = [](const Sheet& sheet) {
        return std::tie(sheet.m_givens, sheet.m_digits, sheet.m_notes, sheet.m_corners, sheet.m_tints,
                        sheet.m_noteTints, sheet.m_live);
    };
    if (shown(*this) != shown(other) || hasBookmark() != other.hasBookmark())
        return false;
    return m_bookmark == other.m_bookmark || shown(*m_bookmark) == shown(*other.m_bookmark);
}

void Sheet::apply(const moves::Write& write)
{
    if (!layout().admits({write.cell, write.digit}) || m_givens.contains(write.cell) ||
        m_digits[write.cell] == write.digit)
        return;
    liftEntry(write.cell, write.erased);
    m_digits.set(write.cell, write.digit);
    const bool erases =
        write.erasing == NoteErasing::Automatic && clashesWith(m_digits, write.cell, write.digit).empty();
    for (PencilMarks* marks : {&m_notes, &m_corners}) {
        marks->cover(write.cell, DigitSet::all());
        for (const Cell peer : erases ? layout().peersOf(write.cell) : CellSet())
            marks->cover(peer, {write.digit});
    }
}

void Sheet::apply(const moves::Erase& erase)
{
    const Sheet before = *this;
    for (const Cell cell : erase.cells & m_digits.blanks()) {
        m_notes.remove(cell, DigitSet::all());
        m_corners.remove(cell, DigitSet::all());
        m_completed.erase(cell);
        std::erase_if(m_noteTints, [cell](const auto& tinted) { return tinted.first.cell == cell; });
    }
    for (const Cell cell : erase.cells& entries())
        liftEntry(cell, erase.erased);
    if (m_live)
        updateNotes();
    if (*this == before)
        for (const Cell cell : erase.cells)
            m_tints[cell.index()] = Tint::None;
}

void Sheet::apply(const moves::ToggleNote& toggle)
{
    if (!layout().digits().contains(toggle.digit))
        return;
    const CellSet blanks = toggle.cells & m_digits.blanks();
    m_notes.toggle(blanks, toggle.digit);
    for (const Cell cell : blanks)
        m_noteTints.erase({cell, toggle.digit});

    const bool full = areFull(notes(), m_digits);
    for (const Cell cell : (full ? m_digits.blanks() : blanks) - m_completed)
        if (full || notes(cell).containsAll(digitsFor(cell)))
            complete(cell);
}

void Sheet::apply(const moves::ToggleTint& toggle)
{
    const bool allTinted =
        std::ranges::all_of(toggle.cells, [&](Cell cell) { return tint(cell) == toggle.tint; });
    for (const Cell cell : toggle.cells& layout().cells())
        m_tints[cell.index()] = allTinted ? Tint::None : toggle.tint;
}

void Sheet::apply(const moves::FillNotes& /*fill*/)
{
    apply(moves::CompleteNotes{});
    for (const Cell cell : m_digits.blanks())
        if (notes(cell) != fittingDigits(m_digits, cell))
            apply(moves::RestoreNotes{cell});
}

void Sheet::apply(const moves::Restart& /*restart*/)
{
    for (const Cell cell : entries())
        m_digits.set(cell, std::nullopt);
    Sheet bare(m_digits);
    bare.m_live = m_live;
    bare.m_mindsSums = m_mindsSums;
    *this = bare;
}

void Sheet::apply(const moves::ToggleCorner& toggle)
{
    if (layout().digits().contains(toggle.digit))
        m_corners.toggle(toggle.cells & m_digits.blanks(), toggle.digit);
}

void Sheet::apply(const moves::CycleNoteTint& cycle)
{
    std::optional<Tint> next;
    for (const Cell cell : cycle.cells) {
        const Candidate note{cell, cycle.digit};
        if (!isPencilled(note))
            continue;
        if (!next)
            next = static_cast<Tint>((static_cast<std::size_t>(tint(note)) + 1) % (markingTints.size() + 1));
        if (next == Tint::None)
            m_noteTints.erase(note);
        else
            m_noteTints[note] = *next;
    }
}

void Sheet::apply(const moves::CompleteNotes& complete)
{
    for (const Cell cell : m_digits.blanks())
        if (notes(cell).empty())
            m_completed.erase(cell);
    updateNotes();
    for (const auto [cell, digit] : complete.without)
        m_notes.remove(cell, {digit});
}

void Sheet::apply(const moves::NoteAll& all)
{
    m_mindsSums = true;
    m_live = m_live || all.live;
    for (const Cell cell : (all.kept & m_digits.blanks()) - m_completed)
        complete(cell);
    apply(moves::CompleteNotes{});
}

void Sheet::apply(const moves::Strike& strike)
{
    m_mindsSums = true;
    const auto removeAll = [&] {
        for (const auto [cell, digit] : strike.candidates)
            m_notes.remove(cell, {digit});
    };
    const CellNotes before = notes();
    removeAll();
    // Of some reminders, a last one left standing would look like a naked single.
    for (const Cell cell : strike.shown)
        if (notes(cell).empty() ||
            (notes(cell).size() == 1 && before[cell.index()].size() > 1 && !m_completed.contains(cell)))
            apply(moves::RestoreNotes{cell});
    removeAll();
}

void Sheet::apply(const moves::RestoreNotes& restore)
{
    if (!m_digits.blanks().contains(restore.cell))
        return;
    m_notes.reset(restore.cell, digitsFor(restore.cell));
    m_completed.insert(restore.cell);
}

void Sheet::apply(const moves::SetLiveNotes& set)
{
    m_live = set.live;
}

void Sheet::apply(const moves::WriteSeveral& write)
{
    for (const auto [cell, digit] : write.entries)
        apply(moves::Write{cell, digit});
}

void Sheet::apply(moves::Bookmark bookmark)
{
    const std::shared_ptr<const Sheet> marked = std::exchange(m_bookmark, nullptr);
    if (bookmark == moves::Bookmark::Set) {
        m_bookmark = std::make_shared<const Sheet>(*this);
    } else if (bookmark == moves::Bookmark::Return && marked) {
        *this = *marked;
        m_bookmark = marked;
    }
}

void Sheet::liftEntry(Cell cell, ErasedNotes erased)
{
    const std::optional<Digit> digit = m_digits[cell];
    const Grid before = m_digits;
    m_digits.set(cell, std::nullopt);
    if (!digit || erased == ErasedNotes::StayErased)
        return;
    for (PencilMarks* marks : {&m_notes, &m_corners}) {
        marks->uncover(cell, digitsFor(cell));
        for (const Cell peer : layout().peersOf(cell) & m_digits.blanks()) {
            // With the digit gone, the rest of its cage may have other ways to make the sum.
            const DigitSet freed = m_mindsSums ? DigitSet::all() - digitsForSum(before, peer) : DigitSet();
            marks->uncover(peer, digitsFor(peer) & (freed | DigitSet{*digit}));
        }
    }
}

DigitSet Sheet::digitsFor(Cell cell) const
{
    return fittingDigits(m_digits, cell) & (m_mindsSums ? digitsForSum(m_digits, cell) : DigitSet::all());
}

/// From now on, what the cell can take and its notes lack counts as removed on purpose.
void Sheet::complete(Cell cell)
{
    const DigitSet removed = digitsFor(cell) - notes(cell);
    m_notes.reset(cell, notes(cell));
    m_notes.remove(cell, removed);
    m_completed.insert(cell);
}

/// Notes all that fits and nothing else, but for what the player has removed from completed cells.
void Sheet::updateNotes()
{
    const Candidates fitting(m_digits);
    // An entry's cell too, so that its notes are whole if the entry is taken back.
    for (const Cell cell : layout().cells() - m_givens) {
        if (!m_completed.contains(cell))
            m_notes.reset(cell, {});
        m_notes.cover(cell, DigitSet::all());
        m_notes.uncover(cell,
                        m_mindsSums ? fitting.at(cell) & digitsForSum(m_digits, cell) : fitting.at(cell));
    }
    m_completed = CellSet::all();
}

bool Sheet::isPencilled(Candidate mark) const
{
    return (notes(mark.cell) | corners(mark.cell)).contains(mark.digit);
}

} // namespace ninegrid
