#include "app/cli/race_commands.h"
#include "app/cli/terminal.h"
#include "app/storage/atomic_file.h"
#include "app/storage/file_lock.h"
#include "app/storage/league_store.h"
#include "app/text/language.h"
#include "app/web/qr_code.h"
#include "app/web/site.h"
#include "net/codec/record_file.h"
#include "net/lan/lan_host.h"

#include <QDir>
#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

#include <span>

namespace ninegrid::cli {
namespace {

std::optional<TableSetup> tableSetupFrom(const QCommandLineParser& parser)
{
    const std::optional<PuzzleKind> kind = kindOption(parser);
    if (!kind)
        return std::nullopt;
    TableSetup setup{.level = kind->level,
                     .friendly = parser.isSet("friendly"),
                     .variant = kind->variant,
                     .evenedOut = parser.isSet("even-out")};
    if (setup.variant != Variant::Classic && !setup.friendly) {
        wrongUsage("--variant needs --friendly: a Standard table is always classic.");
        return std::nullopt;
    }
    if (setup.evenedOut && !setup.friendly) {
        wrongUsage("--even-out needs --friendly: a Standard table has no head starts.");
        return std::nullopt;
    }
    if (parser.isSet("seats")) {
        const std::optional<int> seats = numberOption(parser, "seats", fewestSeats, mostSeats);
        if (!seats)
            return std::nullopt;
        setup.quorum = setup.capacity = *seats;
    }
    return setup;
}

std::optional<HostOptions> hostOptionsFrom(const QCommandLineParser& parser)
{
    HostOptions options{.name = parser.value("name"), .site = servePage};
    if (parser.isSet("no-discovery"))
        options.discovery.reach = Discovery::Reach::Off;
    if (parser.isSet("bind")) {
        const QString bind = parser.value("bind").remove('[').remove(']');
        if (!options.bind.setAddress(bind == "localhost" ? QString("127.0.0.1") : bind)) {
            wrongUsage("--bind takes an IPv4 or IPv6 address of this machine.");
            return std::nullopt;
        }
    }
    if (parser.isSet("port")) {
        const std::optional<int> port = numberOption(parser, "port", 0, 65535);
        if (!port)
            return std::nullopt;
        options.port = static_cast<quint16>(*port);
        options.fallBack = false;
    }
    return options;
}

QString listenProblem(ListenError error, const HostOptions& options)
{
    switch (error) {
    case ListenError::PortInUse:
        return QString("Port %1 is in use. Choose another, or --port 0 for any free one.").arg(options.port);
    case ListenError::NotOurAddress:
        return QString("%1 is not an address of this machine.").arg(options.bind.toString());
    case ListenError::NotPermitted:
        return QString("The system does not allow listening on port %1. Try one above 1023.")
            .arg(options.port);
    case ListenError::Other: break;
    }
    return QString("Could not listen on port %1 of %2.").arg(options.port).arg(options.bind.toString());
}

QString journalProblem(const JournalError& error, const QString& path)
{
    switch (error.kind) {
    case JournalError::Kind::Unreadable: return QString("Could not read %1: %2.").arg(path, error.detail);
    case JournalError::Kind::NewerVersion: return QString("%1 needs a newer version of Ninegrid.").arg(path);
    case JournalError::Kind::Missing:
    case JournalError::Kind::Damaged: break;
    }
    if (error.detail.isEmpty())
        return QString("The journal %1 is damaged, and could not be set aside.").arg(path);
    return QString("The journal %1 is damaged, and was set aside as %2. This is a new table.")
        .arg(path, error.detail);
}

void reportJournalHealth(JournalHealth health)
{
    if (health == JournalHealth::Sound)
        printMessage("The journal is being written again.");
    else
        printMessage(
            "The journal cannot be written. The race goes on, but could not be resumed after a kill.");
}

/// The journal's table if it has one, or else a new one. The error is a sentence.
Result<std::unique_ptr<Table>, QString> journalledTable(const TableSetup& setup, const QString& path)
{
    if (!QFileInfo(path).absoluteDir().exists())
        return AtomicFile::sentence(WriteError::NoFolder, path);
    Result<std::unique_ptr<Table>, JournalError> table = Table::resume(path);
    if (table) {
        printMessage("Resuming the table of " + path + '.');
    } else {
        const JournalError error = table.error();
        if (error.kind == JournalError::Kind::Damaged && !error.detail.isEmpty())
            printMessage(journalProblem(error, path));
        else if (error.kind != JournalError::Kind::Missing)
            return journalProblem(error, path);
        table = std::make_unique<Table>(setup);
        (*table)->keepJournal(path);
    }
    if ((*table)->journalHealth() != JournalHealth::Sound)
        reportJournalHealth((*table)->journalHealth());
    QObject::connect(table->get(), &Table::journalHealthChanged, reportJournalHealth);
    return {std::move(*table)};
}

void invite(const QList<TableAddress>& addresses, bool isBound)
{
    if (addresses.isEmpty()) {
        printMessage("This machine is on no network, so guests on other machines cannot join yet.");
        return;
    }
    if (!isBound)
        printMessage("Guests can join with " + addresses.constFirst().toLink());
    printMessage("Phones and browsers can open " + addresses.constFirst().toWebAddress());
    if (isTerminal(stderr))
        drawPicture(stderr, qrCode(addresses.constFirst().toWebAddress()));
}

template <typename Condition>
void refereeUntil(Table& table, Condition holds, std::optional<std::chrono::seconds> atMost = {})
{
    QEventLoop loop;
    if (atMost)
        QTimer::singleShot(*atMost, &loop, &QEventLoop::quit);
    QObject::connect(&table, &Table::changed, &loop, [&] {
        if (holds())
            loop.quit();
    });
    if (!holds())
        loop.exec();
}

/// Says what is wrong with the league's file. False if what a race teaches would not be kept in it.
bool reportLeague(const Disk& disk, std::size_t told = 0)
{
    using enum StorageProblem::Kind;
    for (const StorageProblem& problem :
         std::span(disk.problems()).subspan(std::min(told, disk.problems().size())))
        printMessage(problem.sentence());
    return std::ranges::all_of(disk.problems(), [](const StorageProblem& problem) {
        return problem.kind == Recovered || problem.kind == Damaged;
    });
}

ExitStatus hostRace(const QCommandLineParser& parser)
{
    std::optional<TableSetup> setup = tableSetupFrom(parser);
    const std::optional<HostOptions> options = setup ? hostOptionsFrom(parser) : std::nullopt;
    if (!options)
        return ExitStatus::WrongUsage;
    // Better said now than after the race.
    const QString path = parser.value("record");
    for (const QString option : {"record", "league"})
        if (parser.isSet(option) && !QFileInfo(parser.value(option)).absoluteDir().exists())
            return fail(AtomicFile::sentence(WriteError::NoFolder, parser.value(option)));
    Disk disk;
    std::optional<LeagueStore> league;
    if (parser.isSet("league"))
        setup->league = league.emplace(parser.value("league"), disk).league();
    if (!reportLeague(disk))
        return ExitStatus::Failed;
    const std::size_t problemsTold = disk.problems().size();

    const QString journal = parser.value("journal");
    // A lock that cannot be made, as in a folder that is read-only, must not stop a table.
    const auto lock =
        parser.isSet("journal") ? FileLock::acquire(journal + ".lock") : LockError::CannotCreate;
    if (!lock && lock.error() == LockError::HeldElsewhere)
        return fail(QString("Another host is keeping the journal %1.").arg(journal));
    const auto opened =
        parser.isSet("journal") ? journalledTable(*setup, journal) : std::make_unique<Table>(*setup);
    if (!opened)
        return fail(opened.error());
    Table& table = **opened;
    // The console stays English, and each browser is served its own language.
    installLanguage("en");
    table.setCode(parser.value("code"));
    const auto host = LanHost::open(table, *options);
    if (!host) {
        // A resumed race is worth another try.
        if (table.listing())
            table.suspend();
        return fail(listenProblem(host.error(), *options));
    }
    printResult("listening " +
                TableAddress{.host = options->bind.toString(), .port = (*host)->port()}.toString());
    flushResults();
    invite((*host)->addresses(), parser.isSet("bind"));

    refereeUntil(table, [&] { return table.lastRecord() != nullptr; });
    const std::optional<WriteError> unsaved =
        parser.isSet("record") ? AtomicFile::write(path, encodeRecord(*table.lastRecord())) : std::nullopt;
    if (league)
        league->learnFrom(table);
    const bool leagueKept = reportLeague(disk, problemsTold);
    printResult(resultLine(*table.lastRecord()));
    flushResults();

    // A guest that is away has a little while to come back for the result.
    refereeUntil(table, [&] { return !table.owesRecord(); }, briefHold);
    table.close();
    letLastWordsOut();
    if (unsaved)
        return fail(AtomicFile::sentence(*unsaved, path));
    return leagueKept ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Subcommand hostCommand()
{
    return {
        .name = "host",
        .summary = "Referees one race without playing, and prints its result.",
        .options =
            {{"bind", "Listens on this address only.", "ADDRESS"},
             {"port",
              QString("0 picks a free one. By default %1, or the next that is free.").arg(defaultTablePort),
              "N"},
             {"seats",
              "Waits for exactly this many, 2 to 4. By default it starts once two or more are all ready.",
              "N"},
             {"level", "easy (the default), medium, hard or expert.", "LEVEL", "easy"},
             {"no-discovery", "Does not announce the table on the network."},
             {"name", "What the table is listed as.", "NAME", "Ninegrid"},
             {"code", "A table code that guests must give.", "CODE"},
             {"record", "Saves the race's record in this file.", "FILE"},
             {"friendly", "A Friendly table: head starts, no speed limit, 30 minutes, never rated."},
             {"variant", variantNames() + ". Needs --friendly.", "VARIANT", "classic"},
             {"even-out", "Sets the head starts so that all should finish together. Needs --friendly."},
             {"league", "Keeps the people who have raced here in this file, and reads it at the next start.",
              "FILE"},
             {"journal", "Keeps a journal in this file, and resumes from it after a kill.", "FILE"}},
        .run = hostRace};
}

} // namespace ninegrid::cli
