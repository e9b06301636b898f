#include "app/web/site.h"

#include "app/render/theme.h"
#include "app/text/language.h"
#include "app/web/board_json.h"
#include "app/web/page_words.h"
#include "net/codec/race_json.h"

#include <QDir>
#include <QFile>
#include <QUrl>

#include <map>

namespace ninegrid {
namespace {

QByteArray coloursOf(const Theme& theme)
{
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"window", theme.window},
        {"surface", theme.surface},
        {"pressed", theme.pressed},
        {"paper", theme.paper},
        {"house-tint", theme.houseTint},
        {"same-digit-tint", theme.sameDigitTint},
        {"selection-tint", theme.selectionTint},
        {"error-tint", theme.errorTint},
        {"pattern-tint", theme.patternTint},
        {"ink", theme.ink},
        {"quiet-ink", theme.quietInk},
        {"accent", theme.accent},
        {"error", theme.error},
        {"success", theme.success},
        {"on-accent", theme.onAccent},
        {"disabled-ink", theme.disabledInk},
        {"border", theme.border},
        {"seat-0", theme.seats[0]},
        {"seat-1", theme.seats[1]},
        {"seat-2", theme.seats[2]},
        {"seat-3", theme.seats[3]}};
    QByteArray rule = ":root{";
    for (const auto& [name, colour] : colours)
        rule += "--" + QByteArray(name) + ':' + colour.name().toLatin1() + ';';
    return rule + '}';
}

/// By their paths. Nothing else is ever read.
std::map<QByteArray, HttpResponse> pageFiles()
{
    const std::map<QString, QByteArray> types{
        {"html", "text/html"}, {"css", "text/css"}, {"js", "text/javascript"}, {"svg", "image/svg+xml"}};
    std::map<QByteArray, HttpResponse> files;
    for (const QFileInfo& entry : QDir(":/page").entryInfoList())
        if (QFile file(entry.filePath()); types.contains(entry.suffix()) && file.open(QIODevice::ReadOnly))
            files['/' + entry.fileName().toUtf8()] = {.type = types.at(entry.suffix()) + "; charset=utf-8",
                                                      .body = file.readAll()};
    files["/"] = files["/index.html"];
    files["/theme.css"] = {.type = "text/css",
                           .body = coloursOf(Theme::light()) + "@media(prefers-color-scheme:dark){" +
                                   coloursOf(Theme::dark()) + '}'};
    return files;
}

/// Browsers list their languages in the order of preference.
QString languageOf(const HttpRequest& request)
{
    QStringList wanted;
    for (const QString& entry : QString::fromLatin1(request.languages).split(u','))
        wanted << entry.section(u';', 0, 0).trimmed();
    return bestLanguage(wanted);
}

} // namespace

HttpResponse servePage(const HttpRequest& request)
{
    static const std::map<QByteArray, HttpResponse> files = pageFiles();
    const qsizetype mark = request.target.indexOf('?');
    const QByteArray path = mark < 0 ? request.target : request.target.left(mark);
    if (files.contains(path))
        return files.at(path);
    if (path != "/words.json" && path != "/board.json")
        return {.status = HttpStatus::NotFound};

    const QString language = languageOf(request);
    const GuestLanguage speaking(language);
    if (path == "/words.json")
        return {.type = "application/json", .body = wire::compact(PageWords::json(language))};
    const std::optional<Grid> givens =
        wire::tryReading(wire::Json(QUrl::fromPercentEncoding(request.target.mid(mark + 1))), wire::readGrid);
    return givens ? HttpResponse{.type = "application/json", .body = wire::compact(boardJson(*givens))}
                  : HttpResponse{.status = HttpStatus::BadRequest};
}

} // namespace ninegrid
