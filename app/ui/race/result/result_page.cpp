#include "app/ui/race/result/result_page.h"

#include "app/render/text_fit.h"
#include "app/render/theme.h"
#include "app/session/compliments.h"
#include "app/storage/atomic_file.h"
#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/charts/progress_chart.h"
#include "app/ui/race/result/record_dialog.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "app/ui/widgets/rows.h"
#include "app/ui/widgets/seat_mark.h"
#include "net/codec/record_file.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QtMath>

namespace ninegrid {
namespace {

void paintCup(QPainter& painter, QPointF centre, qreal radius)
{
    const Theme& theme = Theme::current();
    constexpr int confetti = 14;
    for (int piece = 0; piece < confetti; ++piece) {
        const qreal angle = qDegreesToRadians(360.0 * piece / confetti + 10);
        const qreal distance = radius * (piece % 2 == 0 ? 1.28 : 1.5);
        paintSeatMark(painter, piece, centre + QPointF(qCos(angle), qSin(angle)) * distance, radius * 0.2);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.success);
    painter.drawEllipse(centre, radius, radius);
    const QPointF reach(radius * 0.62, radius * 0.62);
    paintIcon(painter, Icon::Trophy, QRectF(centre - reach, centre + reach), theme.onAccent);
}

} // namespace

QSize WinnerCard::sizeHint() const
{
    return {120, std::max(zoomed(96), 5 * fontMetrics().height())};
}

void WinnerCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintPanel(painter, rect(), theme.patternTint, theme.success);
    paintCup(painter, QPointF(height() / 2.0 + 4, height() / 2.0), height() * 0.27);

    const QFont large = scaledFont(1.5, QFont::Bold);
    const int tall = QFontMetrics(large).height();
    const int line = fontMetrics().height();
    QRect area(height() + zoomed(12), (height() - tall - 2 * line) / 2, width() - height() - zoomed(28),
               tall);
    const int verdict = paintLine(painter, area, content().verdict, scaledFont(1, QFont::Bold), theme.success,
                                  Qt::AlignRight);
    paintSeatMark(painter, content().seat.value_or(0),
                  QPointF(area.left() + zoomed(9), QRectF(area).center().y()), zoomed(18));
    const QRect name = area.adjusted(zoomed(28), 0, -verdict - 10, 0);
    paintLine(painter, name, content().title, shrunkToFit(large, content().title, name.width(), zoomed(13)),
              theme.ink);
    area = QRect(area.left(), area.bottom() + 1, area.width(), line);
    paintLine(painter, area, content().detail, scaledFont(0.9), theme.ink);
    paintLine(painter, area.translated(0, line), content().remark, scaledFont(0.9), theme.accent);
}

ResultPage::ResultPage(const RaceReport& report, const RaceReview& review)
    : Page({}), m_report(report), m_columns(addColumns()), m_actions(new QHBoxLayout)
{
    const RaceRecord& record = report.record;
    m_summary << RaceWords::headline(record, report.mine ? std::optional(report.mine->self) : std::nullopt);
    setTitle(m_summary.constFirst());
    QLabel* level = makeLabel(
        Words::facts({RaceWords::kind(record), record.result.interrupted ? tr("interrupted") : QString()}),
        TextStyle::Quiet);
    level->setWordWrap(false);
    header()->addWidget(level);
    body()->setSpacing(8);
    addStandings(review);

    auto* replay = new Button(tr("Replay"), Icon::Play);
    replay->setMinimumWidth(touchTarget);
    m_columns.first->addLayout(m_actions);
    m_columns.first->addStretch();
    m_actions->addWidget(replay);
    addReview();
    addGhosts();
    addChart(review);
    addSeed();
    setFocusProxy(replay);
    showCheck();
    connect(replay, &Button::clicked, this, &ResultPage::replayRequested);
}

void ResultPage::addRematch(QWidget* bar)
{
    footer()->addWidget(bar);
    setFocusProxy(bar);
}

void ResultPage::addTableStandings(QWidget* card)
{
    m_columns.second->insertWidget(0, card);
}

void ResultPage::addCupEnd(QLabel* podium, QWidget* standings)
{
    body()->insertWidget(0, podium);
    body()->insertWidget(1, standings);
    body()->insertWidget(2, makeLabel(tr("The last race"), TextStyle::Heading));
    setTitle(tr("The end of the cup"));
    m_summary.prepend(podium->text());
}

void ResultPage::offerSolo()
{
    auto* solo = new Button(tr("Finish solo"), Icon::Grid);
    solo->setMinimumWidth(touchTarget);
    m_actions->addWidget(solo);
    connect(solo, &Button::clicked, this, &ResultPage::soloRequested);
}

QString ResultPage::ending(const Standing& standing) const
{
    const RaceResult& result = m_report.record.result;
    if (standing.status == SeatStatus::Unfinished && result.closedEarly)
        return tr("The table closed");
    // The player could not see the last minute run, and may have filled the grid since.
    if (standing.status == SeatStatus::Unfinished && result.interrupted)
        //: %1 is a time on the race clock.
        return tr("Time ran out at %1").arg(Words::clock(standing.time));
    return RaceWords::ending(standing);
}

void ResultPage::addStandings(const RaceReview& review)
{
    const RaceRecord& record = m_report.record;
    const QStringList compliments = Compliments::of(record, review);
    auto* others = new Card;
    others->body()->setContentsMargins(16, 6, 16, 6);
    others->body()->setSpacing(0);
    for (const int racer : record.result.order()) {
        const Standing& standing = record.result.standings[racer];
        const SeatProfile& profile = record.racers[racer].profile;
        const bool mine = m_report.mine && m_report.mine->self == racer;
        const int slips = static_cast<int>(review.slips(racer).size());
        const RowContent row{
            .lead = standing.place ? RaceWords::place(*standing.place) : QString(),
            .seat = record.colourOf(racer),
            .title = mine ? RaceWords::ownName(profile) : RaceWords::name(profile),
            .detail = Words::facts(
                {ending(standing), slips > 0 ? tr("%n mistake(s)", nullptr, slips) : QString(),
                 RaceWords::help(record.racers[racer].headStart, record.racers[racer].helpingHand)}),
            .verdict = RaceWords::right(record.solvedBy(racer), record.blanksOf(racer)),
            .tone = standing.won() ? RowContent::Tone::Good : RowContent::Tone::Quiet,
            .remark = compliments[racer]};
        if (standing.won())
            m_columns.first->addWidget(new WinnerCard(row));
        else
            others->body()->addWidget(new RowLabel(row));
        m_summary << row.text();
    }
    m_columns.first->addWidget(others);
    if (const QString rating = ratingLine(); !rating.isEmpty()) {
        QLabel* label = makeLabel(rating, TextStyle::Strong);
        label->setAlignment(Qt::AlignCenter);
        m_columns.first->addWidget(label);
        m_summary << rating;
    }
    if (record.result.interrupted) {
        m_summary << tr(
            "The host’s computer dropped out for a while. Moves made meanwhile count from when they were made.");
        QLabel* label = makeLabel(m_summary.constLast(), TextStyle::Quiet);
        label->setAlignment(Qt::AlignCenter);
        m_columns.first->addWidget(label);
    }
    if (others->body()->isEmpty())
        others->hide();
}

void ResultPage::addReview()
{
    const RaceRecord& record = m_report.record;
    if (!m_report.mine || m_report.mine->self >= std::ssize(record.racers))
        return;
    const std::optional<TimedSolve> solve = TimedSolve::of(record, m_report.mine->self);
    if (!solve)
        return;
    auto* review = new Button(tr("Review"), Icon::Chart);
    review->setMinimumWidth(touchTarget);
    m_actions->addWidget(review);
    connect(review, &Button::clicked, this, [this, solve] { emit reviewRequested(*solve); });
}

void ResultPage::addGhosts()
{
    auto* menu = new QMenu(this);
    menu->setAccessibleName(tr("Ghosts"));
    QAction* separator = menu->addSeparator();
    for (const int racer : m_report.record.result.order()) {
        const std::optional<Challenge> challenge = Challenge::of(m_report.record, racer);
        if (!challenge)
            continue;
        const QString run = Words::facts(
            {RaceWords::name(m_report.record.racers[racer].profile).replace(u'&', QStringLiteral("&&")),
             Words::clock(challenge->ghost.finishedAt())});
        //: %1 is a player's name and their time.
        auto* race = new QAction(tr("Race against %1").arg(run), menu);
        menu->insertAction(separator, race);
        connect(race, &QAction::triggered, this, [this, challenge] { emit ghostChosen(*challenge); });
        //: %1 is a player's name and their time.
        menu->addAction(tr("Copy a challenge link (%1)").arg(run), this, [this, challenge] {
            QGuiApplication::clipboard()->setText(challenge->link());
            notice()->tell(Notice::Tone::Success, tr("The link is copied. Whoever opens it races this run."));
        });
    }
    if (menu->actions().size() == 1)
        return;
    //: A button. A ghost is the record of somebody's finished run, to race against.
    auto* ghosts = new Button(tr("Ghosts"), Icon::Flag);
    ghosts->setToolTip(tr("Race a run again, or challenge a friend with it"));
    ghosts->setMinimumWidth(touchTarget);
    ghosts->setMenu(menu);
    m_actions->addWidget(ghosts);
}

QString ResultPage::ratingLine() const
{
    const RaceResult& result = m_report.record.result;
    if (result.outcome == RaceOutcome::Abandoned)
        return tr("Unrated, because nobody raced to the end.");
    if (result.friendly)
        return {};
    if (result.interrupted)
        return tr("Unrated, because the race was interrupted.");
    if (result.hinted)
        return tr("Unrated, because a hint was taken.");
    if (!m_report.mine)
        return {};
    const PastRace& mine = *m_report.mine;
    //: %1 is the new rating and %2 the change, such as +16.
    return tr("Your rating: %1 (%2)")
        .arg(mine.ratingAfter)
        .arg(RaceWords::change(mine.ratingAfter - mine.ratingBefore));
}

void ResultPage::addChart(const RaceReview& review)
{
    auto* card = new Card;
    auto* chart = new ProgressChart(m_report.record, review);
    chart->setMinimumHeight(110);
    card->body()->setContentsMargins(16, 10, 12, 8);
    card->body()->setSpacing(4);
    //: The title of a chart. Keep the ×, which is the mark that the chart draws.
    card->body()->addWidget(makeLabel(tr("Right cells over time; × marks a mistake"), TextStyle::Quiet));
    card->body()->addWidget(chart, 1);
    m_columns.second->addWidget(card, 1);
}

void ResultPage::addSeed()
{
    m_unfold = new Button(tr("Seed and check"), Icon::ChevronDown, Button::Kind::Quiet);
    auto* keep = new Button(tr("Save record…"), Icon::Save, Button::Kind::Quiet);
    auto* row = new QHBoxLayout;
    row->addWidget(m_unfold);
    row->addStretch();
    row->addWidget(keep);
    body()->addLayout(row);
    connect(keep, &Button::clicked, this, &ResultPage::chooseFile);
    connect(m_unfold, &Button::clicked, this, [this] {
        setSeedUnfolded(m_seed->isHidden());
        if (m_seed->isHidden())
            return;
        announce(this, m_seed->text());
        scrollIntoView(m_seed);
    });

    m_seed = makeLabel({}, TextStyle::Quiet);
    m_seed->setFont(scaledFont(0.9));
    m_seed->setAlignment(Qt::AlignCenter);
    m_seed->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body()->addWidget(m_seed);
    m_seed->hide();
    body()->addStretch();
}

void ResultPage::setSeedUnfolded(bool unfolded)
{
    m_seed->setVisible(unfolded);
    m_unfold->setIcon(themedIcon(unfolded ? Icon::ChevronUp : Icon::ChevronDown));
}

void ResultPage::showCheck()
{
    //: The seed is the random number that chose the grid; %1 is its 32 hex digits.
    const QString seed = tr("Seed %1").arg(QString::fromStdString(m_report.record.seed.toHex()));
    QString verdict = tr("Checked: the grid matches the seed, and the result the moves.");
    if (m_report.check == RaceReport::Check::Pending) {
        verdict = tr("Checking the record…");
    } else if (m_report.fault) {
        verdict = FailureWords::of(*m_report.fault);
        notice()->stand({.id = {Notice::Topic::Record}, .tone = Notice::Tone::Problem, .text = verdict});
    }
    m_seed->setText(seed + '\n' + verdict);
}

void ResultPage::chooseFile()
{
    const QDateTime ended = m_report.mine ? m_report.mine->ended.toLocalTime() : QDateTime::currentDateTime();
    auto* dialog = new RecordDialog(this, tr("Save the race record"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(ended.toString("yyyy-MM-dd-HHmm") + '.' + recordSuffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ResultPage::save);
    dialog->open();
}

void ResultPage::save(const QString& path)
{
    if (const std::optional<WriteError> error = AtomicFile::write(path, encodeRecord(m_report.record)))
        notice()->tell(Notice::Tone::Problem, AtomicFile::sentence(*error, path));
    else
        notice()->tell(Notice::Tone::Success, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

} // namespace ninegrid
