#include "app/ui/play/status_line.h"

#include "app/render/text_fit.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>

namespace ninegrid {
namespace {

constexpr int smallestStatusText = 11;

} // namespace

StatusLine::StatusLine(QWidget* parent)
    : QWidget(parent), m_caption(makeLabel()), m_detail(makeLabel({}, TextStyle::Quiet)), m_clock(makeLabel())
{
    for (QLabel* label : {m_caption, m_detail, m_clock})
        label->setWordWrap(false);
    m_detail->hide();

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_caption);
    words->addWidget(m_detail);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(2, 0, 4, 0);
    row->addLayout(words, 1);
    row->addWidget(m_clock);
}

void StatusLine::setCaption(const QString& caption, const QString& detail)
{
    m_caption->setText(caption);
    m_wholeDetail = detail;
    m_detail->setToolTip(detail.isEmpty() ? QString() : plainToolTip(detail));
    fitDetail();
    m_detail->setVisible(!detail.isEmpty());
}

void StatusLine::setClock(const QString& time, Urgency urgency)
{
    const bool widthChanges = time.size() != m_clock->text().size();
    m_clock->setText(time);
    if (widthChanges)
        fitDetail();
    if (std::exchange(m_urgency, urgency) != urgency) {
        m_clock->setForegroundRole(urgency == Urgency::Urgent ? QPalette::BrightText : QPalette::WindowText);
        scaleFonts();
    }
}

QString StatusLine::clock() const
{
    return m_clock->text();
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/)
{
    scaleFonts();
}

QFont StatusLine::fontAt(int percentOfHeight, QFont::Weight weight) const
{
    QFont scaled = font();
    scaled.setPixelSize(std::max(smallestStatusText, height() * percentOfHeight / 100));
    scaled.setWeight(weight);
    return scaled;
}

void StatusLine::scaleFonts()
{
    m_detail->setFont(fontAt(27, QFont::Normal));
    m_clock->setFont(fontAt(48, m_urgency == Urgency::Urgent ? QFont::Bold : QFont::Normal));
    fitDetail();
}

void StatusLine::fitDetail()
{
    // Each size that is tried loads a font, so trying waits until the real width is known.
    if (!testAttribute(Qt::WA_Resized)) {
        m_detail->setText(m_wholeDetail);
        return;
    }
    const QString divider = QStringLiteral(" · ");
    const int room = rect().marginsRemoved(layout()->contentsMargins()).width() - layout()->spacing() -
                     m_clock->sizeHint().width();
    m_caption->setFont(shrunkToFit(fontAt(42, QFont::Bold), m_caption->text(), room, smallestStatusText));
    QString shown = m_wholeDetail;
    while (m_detail->fontMetrics().horizontalAdvance(shown) >= room && shown.contains(divider))
        shown.truncate(shown.lastIndexOf(divider));
    m_detail->setText(m_detail->fontMetrics().elidedText(shown, Qt::ElideRight, room - 1));
}

} // namespace ninegrid
