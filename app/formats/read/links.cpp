#include "app/formats/read/links.h"

#include "app/formats/read/coach_code.h"
#include "app/formats/read/f_puzzles.h"
#include "app/formats/read/lz_string.h"
#include "app/formats/read/one_line.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/square.h"
#include "app/formats/read/sudoku_pad.h"
#include "app/formats/read/sudoku_wiki.h"
#include "app/storage/stored_values.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

bool mentions(QStringView text, QStringView part)
{
    return text.contains(part, Qt::CaseInsensitive);
}

/// The value of "key=" in a query or fragment, without what closes the link in a sentence or in markup.
std::optional<QStringView> linkValue(QStringView pairs, QStringView keyAndSign)
{
    for (const QStringView pair : pairs.tokenize(u'&')) {
        const QStringView bare = pair.startsWith(u"amp;", Qt::CaseInsensitive) ? pair.sliced(4) : pair;
        if (!bare.startsWith(keyAndSign, Qt::CaseInsensitive))
            continue;
        const QStringView value = bare.sliced(keyAndSign.size());
        const auto closes = [](QChar each) { return QStringView(u"#,;!\"'`<>()[]").contains(each); };
        return QStringView(value.begin(), std::ranges::find_if(value, closes));
    }
    return std::nullopt;
}

QStringView afterFirst(QStringView text, QChar sign)
{
    const qsizetype at = text.indexOf(sign);
    return at < 0 ? QStringView() : text.sliced(at + 1);
}

std::optional<QStringView> queryValue(QStringView address, QStringView keyAndSign)
{
    return linkValue(afterFirst(address, u'?'), keyAndSign);
}

std::optional<QStringView> afterPrefix(QStringView text, std::initializer_list<QStringView> prefixes)
{
    for (const QStringView prefix : prefixes)
        if (text.startsWith(prefix))
            return text.sliced(prefix.size());
    return std::nullopt;
}

/// A site's packed form, or its 81 cells with perhaps a slip or two.
GridReading gridOfSiteValue(QStringView value, GridReading (*unpack)(QStringView))
{
    const GridReading unpacked = unpack(value);
    const auto letters = std::ranges::count_if(value, [](QChar each) { return !isCellCharacter(each); });
    return letters > 2 || (letters > 0 && unpacked) ? unpacked : gridOfWord(value);
}

// Each of these takes what follows its site's host, and gives nothing for a page that is not a puzzle's.

std::optional<GridReading> gridOfSudokuExchange(QStringView address)
{
    const std::optional<QStringView> value = queryValue(address, u"s=");
    return value ? std::optional(gridOfSiteValue(*value, gridOfDigitsWithGaps)) : std::nullopt;
}

std::optional<GridReading> gridOfSudokuWiki(QStringView address)
{
    const std::optional<QStringView> value = queryValue(address, u"bd=");
    if (!value)
        return std::nullopt;
    const SudokuWikiLink link{.page = address.first(address.indexOf(u'?')),
                              .board = QStringView(value->begin(), address.end()),
                              .shape = queryValue(address, u"shape="),
                              .regionIds = queryValue(address, u"jigmap=")};
    if (auto lettered = value->startsWith(u'S') ? std::nullopt : gridOfLetteredWikiCode(*value))
        return lettered;
    return gridOfSudokuWikiLink(link, gridOfSiteValue(*value, gridOfSudokuWikiCode));
}

std::optional<GridReading> gridOfCoachPage(QStringView address)
{
    return address.contains(u"/s/") ? std::optional<GridReading>(ReadError(unreadable::ShortLink{}))
                                    : std::nullopt;
}

std::optional<GridReading> gridOfFPuzzlesPage(QStringView address)
{
    if (const auto code = queryValue(address, u"load="))
        return gridOfFPuzzlesCode(*code);
    return queryValue(address, u"id=") ? std::optional<GridReading>(ReadError(unreadable::ShortLink{}))
                                       : std::nullopt;
}

std::optional<GridReading> gridOfSudokuPad(QStringView address)
{
    constexpr qsizetype longestId = 60;
    const QStringView path = afterPrefix(address, {u"/sudoku/", u"/puzzle/", u"/"}).value_or(QStringView());
    const QStringView id = queryValue(address, u"puzzleid=").value_or(path.left(path.indexOf(u'?')));
    // A title may hold any sign, and rules may follow it.
    if (const auto code = afterPrefix(id, {u"scf"}))
        return gridOfScfCode(QStringView(code->begin(), address.end()));
    if (const auto code = afterPrefix(id, {u"fpuzzles", u"fpuz"}))
        return gridOfFPuzzlesCode(*code);
    if (id.isEmpty() || !id.front().isLetterOrNumber() ||
        std::ranges::count_if(id, isCellCharacter) == id.size())
        return std::nullopt;
    if (id.size() <= longestId)
        return ReadError(unreadable::ShortLink{});
    const auto code = afterPrefix(id, {u"scl", u"ctc"});
    return code ? gridOfSclCode(*code) : ReadError(unreadable::UnknownForm{});
}

/// "p?sudoku/9/9/CELLS": the kind of puzzle, perhaps flags for variants, its width and its height.
std::optional<GridReading> gridOfPuzzLink(QStringView address)
{
    const QList<QStringView> parts = afterFirst(address, u'?').split(u'/');
    if (parts.size() < 4)
        return std::nullopt;
    // Settings such as "type=editor&" may come first.
    const QStringView name = parts[0].sliced(parts[0].lastIndexOf(u'&') + 1);
    const QStringView kind = name.left(name.indexOf(u'_'));
    if (kind.compare(u"sudoku", Qt::CaseInsensitive) != 0)
        return rulesNamed(kind);
    if (parts[1].toInt() == 0)
        return rulesNamed(parts[1]);
    if (parts[1].toInt() != parts[2].toInt())
        return ReadError(unreadable::OtherSize{parts[2].toInt(), parts[1].toInt()});
    const Result<Layout, ReadError> layout = layoutOfPlan({.size = parts[1].toInt()});
    return layout ? gridOfPuzzLinkCode(parts[3], *layout) : layout.error();
}

struct Site {
    QStringView host;
    std::optional<GridReading> (*read)(QStringView address);
};

constexpr std::array<Site, 10> sites{{
    {u"sudokuexchange.com", gridOfSudokuExchange},
    {u"sudokuwiki.org", gridOfSudokuWiki},
    {u"sudoku.coach", gridOfCoachPage},
    {u"f-puzzles.com", gridOfFPuzzlesPage},
    {u"sudokupad.app", gridOfSudokuPad},
    {u"sudokupad.svencodes.com", gridOfSudokuPad},
    {u"app.crackingthecryptic.com", gridOfSudokuPad},
    {u"test.crackingthecryptic.com", gridOfSudokuPad},
    {u"puzz.link", gridOfPuzzLink},
    {u"pzv.jp", gridOfPuzzLink},
}};

/// The host may stand anywhere in the word, as it does in markup and in a redirection.
std::optional<GridReading> gridOfSiteLink(QStringView link)
{
    bool dotted = false;
    for (qsizetype at = 0; at < link.size(); ++at) {
        dotted = dotted || link[at] == u'.';
        if ((link[at] != u'/' && link[at] != u'?') || !std::exchange(dotted, false))
            continue;
        for (const Site& site : sites)
            if (link.first(at).endsWith(site.host, Qt::CaseInsensitive))
                return site.read(link.sliced(at));
    }
    return std::nullopt;
}

/// With the title, setter, rule text and drawings of the key "t".
GridReading withLinkedSetting(const GridReading& grid, QStringView fragment)
{
    const std::optional<QStringView> packed = linkValue(fragment, u"t=");
    // All packed JSON begins so. Any other value is that of a key which means nothing here.
    if (!grid || !packed || !packed->startsWith(u"N4"))
        return grid;
    const Result<QString, ReadError> text = unpackedLzString(*packed);
    if (!text)
        return text.error();
    const std::optional<Grid> givens = wire::tryReading(text->toUtf8(), [&](const wire::Json& json) {
        return stored::withStoredSetting(grid->givens(), json);
    });
    if (!givens)
        return ReadError(unreadable::PackedLink{});
    return SavedGrid(*givens).withRuleSigns({.hasWordsOrDrawing = mayTellRules(givens->layout().setting())});
}

std::optional<GridReading> gridOfFragment(QStringView link)
{
    const bool ours = mentions(link, u"ninegrid://");
    const QStringView fragment = afterFirst(link, u'#');
    if (const auto value = linkValue(fragment, u"v=")) {
        // Other sites use v for a video or a version, and a classic link may carry keys that mean nothing.
        if (auto variant = gridOfBareVariantText(*value))
            return withLinkedSetting(*variant, fragment);
        if (ours && !linkValue(fragment, u"p="))
            return withLinkedSetting(gridOfVariantText(*value), fragment);
    }
    if (const auto value = linkValue(fragment, u"p=")) {
        // Other sites use p for a page or a post.
        const bool gridLike = value->size() > 16 && std::ranges::all_of(*value, isCellCharacter);
        if (ours || gridLike || linkValue(fragment, u"d="))
            return withLinkedSetting(gridOfWord(*value), fragment);
    }
    return ours ? std::optional<GridReading>(ReadError(unreadable::LinkWithoutGrid{})) : std::nullopt;
}

/// The codes of sudoku.coach, SudokuPad and SudokuWiki, which need no link around them.
std::optional<GridReading> gridOfBareCode(QStringView word)
{
    constexpr qsizetype shortestCode = 30;
    if (word.size() < shortestCode)
        return std::nullopt;
    if (const qsizetype at = word.indexOf(u"SCv"); at >= 0 && word.mid(at + 4).startsWith(u'_')) {
        const auto code = afterPrefix(word.sliced(at), {u"SCv7_32_"});
        return code ? gridOfCoachCode(*code) : ReadError(unreadable::UnknownForm{});
    }
    const QStringView code(std::ranges::find_if(word, [](QChar each) { return each.isLetterOrNumber(); }),
                           word.end());
    for (const QStringView start : {u"sclN4", u"ctcN4", u"fpuzN4", u"fpuzzlesN4"})
        if (code.startsWith(start))
            return gridOfSudokuPad(QString(u'/' + QUrl::fromPercentEncoding(code.toUtf8())));
    if (auto killer = gridOfSudokuWikiKiller(code))
        return killer;
    return gridOfLetteredWikiCode(code);
}

/// SudokuWiki's jigsaws and killers also go round without its address, or with an older one.
std::optional<GridReading> gridOfBareWikiQuery(QStringView link)
{
    if (!mentions(link, u"bd="))
        return std::nullopt;
    const QString address = link.contains(u'?') ? link.toString() : u'?' + link.toString();
    std::optional<GridReading> grid = gridOfSudokuWiki(address);
    const bool hasRules = grid && *grid ? !(*grid)->givens().layout().isClassic() : mentions(link, u"shape=");
    return hasRules ? grid : std::nullopt;
}

QRegularExpressionMatch ghostKeyIn(const QString& text)
{
    // Mail and chat programs escape the signs of a fragment.
    static const QRegularExpression key(QStringLiteral(R"(#(?:[^\s#]*?&(?:amp;)?)?g=([\w-]*))"));
    return key.match(QUrl::fromPercentEncoding(text.toUtf8()));
}

} // namespace

bool isChallengeLink(const QString& text)
{
    return ghostKeyIn(text).hasMatch();
}

std::optional<Result<Ghost, GhostError>> ghostInLink(const QString& text, const Grid& givens)
{
    const QRegularExpressionMatch found = ghostKeyIn(text);
    if (!found.hasMatch() || givens.layout().isAsDrawn())
        return std::nullopt;
    const Result<Ghost, GhostError> ghost = decodeGhost(found.captured(1));
    return ghost && !ghost->fits(givens) ? GhostError::Damaged : ghost;
}

std::optional<GridReading> gridOfLink(QStringView word)
{
    constexpr qsizetype shortestLink = 10;
    if (word.size() < shortestLink)
        return std::nullopt;
    if (auto bare = gridOfBareCode(word))
        return bare;
    if (!word.contains(u'=') && !word.contains(u':') && !word.contains(u'/'))
        return std::nullopt;
    // Mail and chat programs escape the signs of a fragment.
    const QString unescaped = word.contains(u'%') ? QUrl::fromPercentEncoding(word.toUtf8()) : QString();
    const QStringView link = unescaped.isEmpty() ? word : unescaped;
    if (auto ours = gridOfFragment(link))
        return ours;
    if (auto site = gridOfSiteLink(link))
        return site;
    return gridOfBareWikiQuery(link);
}

} // namespace ninegrid
