#include "app/storage/move_notation.h"

#include "core/base/match.h"

#include <algorithm>
#include <charconv>

namespace ninegrid::notation {
namespace {

/// In the order of Tint.
constexpr std::string_view tintLetters = "-ygbv";
static_assert(tintLetters.size() == markingTints.size() + 1);
/// In the order of moves::Bookmark.
constexpr std::string_view bookmarkSigns = "+-<";
/// In the order of Timeline::Event.
constexpr std::array<std::string_view, 8> eventWords{"undo",   "redo",     "hint",  "takeover",
                                                     "reveal", "solution", "steps", "confirm"};

char numeral(int value)
{
    return static_cast<char>('0' + value);
}

void append(std::string& out, std::initializer_list<char> head, CellSet cells = {})
{
    for (const char character : head)
        out += character;
    for (const Cell cell : cells) {
        out += numeral(cell.row() + 1);
        out += numeral(cell.column() + 1);
    }
}

/// Each as its cell and then its digit.
void appendCandidates(std::string& out, char letter, const std::vector<Candidate>& candidates)
{
    append(out, {letter, ':'});
    for (const auto [cell, digit] : candidates)
        append(out, {numeral(cell.row() + 1), numeral(cell.column() + 1), numeral(digit.value())});
}

void appendMove(std::string& out, const Move& move)
{
    const auto withDigit = [&](char letter, Digit digit, CellSet cells) {
        append(out, {letter, numeral(digit.value()), ':'}, cells);
    };
    match(
        move,
        [&](const moves::Write& write) {
            const std::string_view letters = write.erased == ErasedNotes::ComeBack ? "WK" : "wk";
            withDigit(letters[write.erasing == NoteErasing::Automatic ? 0 : 1], write.digit, {write.cell});
        },
        [&](const moves::Erase& erase) {
            append(out, {erase.erased == ErasedNotes::ComeBack ? 'E' : 'e', ':'}, erase.cells);
        },
        [&](const moves::ToggleNote& note) { withDigit('n', note.digit, note.cells); },
        [&](const moves::ToggleTint& tint) {
            append(out, {'t', tintLetters[static_cast<std::size_t>(tint.tint)], ':'}, tint.cells);
        },
        [&](moves::FillNotes) { append(out, {'f'}); }, [&](moves::Restart) { append(out, {'r'}); },
        [&](const moves::ToggleCorner& corner) { withDigit('C', corner.digit, corner.cells); },
        [&](const moves::CycleNoteTint& cycle) { withDigit('T', cycle.digit, cycle.cells); },
        [&](const moves::CompleteNotes& complete) { appendCandidates(out, 'F', complete.without); },
        [&](moves::RestoreNotes restore) { append(out, {'R', ':'}, {restore.cell}); },
        [&](moves::SetLiveNotes set) { append(out, {'L', set.live ? '+' : '-'}); },
        [&](const moves::WriteSeveral& write) { appendCandidates(out, 'S', write.entries); },
        [&](const moves::NoteAll& all) { append(out, {'A', all.live ? '+' : '-', ':'}, all.kept); },
        [&](const moves::Strike& strike) {
            appendCandidates(out, 'X', strike.candidates);
            append(out, {'/'}, strike.shown);
        },
        [&](moves::Bookmark bookmark) {
            append(out, {'B', bookmarkSigns[static_cast<std::size_t>(bookmark)]});
        });
}

std::optional<Move> readBareMove(std::string_view word)
{
    if (word == "f")
        return moves::FillNotes{};
    if (word == "r")
        return moves::Restart{};
    if (word == "L+" || word == "L-")
        return moves::SetLiveNotes{word == "L+"};
    if (word.size() == 2 && word[0] == 'B' && bookmarkSigns.find(word[1]) != std::string_view::npos)
        return static_cast<moves::Bookmark>(bookmarkSigns.find(word[1]));
    return std::nullopt;
}

std::optional<std::vector<Candidate>> readCandidates(std::string_view text)
{
    if (text.size() % 3 != 0)
        return std::nullopt;
    std::vector<Candidate> candidates;
    for (; !text.empty(); text.remove_prefix(3)) {
        const std::optional<CellSet> cell = readCells(text.substr(0, 2));
        const std::optional<Digit> digit = Digit::checked(text[2] - '0');
        if (!cell || !digit)
            return std::nullopt;
        candidates.push_back({cell->first(), *digit});
    }
    return candidates;
}

std::optional<CellSet> readAnyCells(std::string_view text)
{
    return text.empty() ? CellSet() : readCells(text);
}

std::optional<Move> readMoveOfCandidates(char letter, std::string_view text)
{
    const std::size_t slash = letter == 'X' ? text.find('/') : std::string_view::npos;
    const std::optional<std::vector<Candidate>> candidates = readCandidates(text.substr(0, slash));
    if (!candidates)
        return std::nullopt;
    if (letter != 'X')
        return letter == 'F' ? Move(moves::CompleteNotes{*candidates})
                             : Move(moves::WriteSeveral{*candidates});
    const auto shown = slash == std::string_view::npos ? std::nullopt : readAnyCells(text.substr(slash + 1));
    return shown ? std::optional<Move>(moves::Strike{*candidates, *shown}) : std::nullopt;
}

std::optional<Move> readMoveOfDigit(char letter, Digit digit, CellSet cells)
{
    const auto write = [&](NoteErasing erasing, ErasedNotes erased) {
        return cells.size() == 1 ? std::optional<Move>(moves::Write{cells.first(), digit, erasing, erased})
                                 : std::nullopt;
    };
    switch (letter) {
    case 'n': return moves::ToggleNote{cells, digit};
    case 'C': return moves::ToggleCorner{cells, digit};
    case 'T': return moves::CycleNoteTint{cells, digit};
    case 'w': return write(NoteErasing::Automatic, ErasedNotes::StayErased);
    case 'k': return write(NoteErasing::Manual, ErasedNotes::StayErased);
    case 'W': return write(NoteErasing::Automatic, ErasedNotes::ComeBack);
    case 'K': return write(NoteErasing::Manual, ErasedNotes::ComeBack);
    default: return std::nullopt;
    }
}

std::optional<Move> readMove(std::string_view word)
{
    const std::size_t colon = word.find(':');
    if (colon != 1 && colon != 2)
        return readBareMove(word);
    const std::string_view head = word.substr(0, colon);
    if (head == "F" || head == "S" || head == "X")
        return readMoveOfCandidates(head[0], word.substr(colon + 1));
    if (const auto kept = head == "A+" || head == "A-" ? readAnyCells(word.substr(colon + 1)) : std::nullopt)
        return moves::NoteAll{*kept, head == "A+"};
    const std::optional<CellSet> cells = readCells(word.substr(colon + 1));
    if (!cells)
        return std::nullopt;
    if (head == "e" || head == "E")
        return moves::Erase{*cells, head == "E" ? ErasedNotes::ComeBack : ErasedNotes::StayErased};
    if (head == "R" && cells->size() == 1)
        return moves::RestoreNotes{cells->first()};
    if (const std::size_t tint = tintLetters.find(word[1]); word[0] == 't' && tint != std::string_view::npos)
        return moves::ToggleTint{*cells, static_cast<Tint>(tint)};
    const std::optional<Digit> digit = Digit::checked(word[1] - '0');
    return digit ? readMoveOfDigit(word[0], *digit, *cells) : std::nullopt;
}

std::optional<Timeline::Step> readStep(std::string_view word)
{
    // Thirty years, so that adding times up cannot overflow.
    constexpr std::size_t mostNumerals = 12;
    const std::size_t sign = word.find('@');
    if (sign == std::string_view::npos || word.size() - sign > mostNumerals + 1)
        return std::nullopt;
    std::uint64_t count = 0;
    const char* const end = std::to_address(word.end());
    if (const auto read = std::from_chars(&word[sign] + 1, end, count);
        read.ec != std::errc() || read.ptr != end)
        return std::nullopt;
    const std::chrono::milliseconds at(count);
    const std::string_view action = word.substr(0, sign);
    if (const auto event = std::ranges::find(eventWords, action) - eventWords.begin();
        event < std::ssize(eventWords))
        return Timeline::Step{at, static_cast<Timeline::Event>(event)};
    const std::optional<Move> move = readMove(action);
    return move ? std::optional(Timeline::Step{at, *move}) : std::nullopt;
}

std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

} // namespace

std::string text(CellSet cells)
{
    std::string out;
    append(out, {}, cells);
    return out;
}

std::optional<CellSet> readCells(std::string_view text)
{
    if (text.empty() || text.size() % 2 != 0)
        return std::nullopt;
    CellSet cells;
    for (std::size_t at = 0; at < text.size(); at += 2) {
        const std::optional<Digit> row = Digit::checked(text[at] - '0');
        const std::optional<Digit> column = Digit::checked(text[at + 1] - '0');
        if (!row || !column)
            return std::nullopt;
        cells.insert(Cell(row->index(), column->index()));
    }
    return cells;
}

std::string text(const std::vector<Move>& moves)
{
    std::string out;
    for (const Move& move : moves) {
        if (!out.empty())
            out += ' ';
        appendMove(out, move);
    }
    return out;
}

std::optional<std::vector<Move>> readMoves(std::string_view text)
{
    std::vector<Move> read;
    while (!text.empty()) {
        const std::optional<Move> move = readMove(takeWord(text));
        if (!move || read.size() == mostMoves)
            return std::nullopt;
        read.push_back(*move);
    }
    return read;
}

std::string text(const Timeline& timeline)
{
    std::string out;
    for (const auto& [at, action] : timeline.steps()) {
        if (!out.empty())
            out += ' ';
        match(
            action, [&](const Move& move) { appendMove(out, move); },
            [&](Timeline::Event event) { out += eventWords[static_cast<std::size_t>(event)]; });
        out += '@';
        out += std::to_string(at.count());
    }
    return out;
}

std::optional<Timeline> readTimeline(std::string_view text)
{
    Timeline timeline;
    while (!text.empty() && !timeline.isFull()) {
        const std::optional<Timeline::Step> step = readStep(takeWord(text));
        if (!step || step->at < timeline.latest())
            return std::nullopt;
        timeline.add(step->at, step->action);
    }
    return timeline.isFull() ? std::nullopt : std::optional(std::move(timeline));
}

} // namespace ninegrid::notation
