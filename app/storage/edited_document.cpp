#include "app/storage/edited_document.h"

namespace ninegrid {

EditedDocument::EditedDocument(const QString& path, DocumentFormat format, Disk& disk)
    : m_disk(disk), m_document(path, std::move(format), disk)
{
}

EditedDocument::~EditedDocument()
{
    m_disk.retire(this);
}

QJsonObject EditedDocument::content() const
{
    QJsonObject content = m_document.load().value_or(QJsonObject());
    applyUnwritten(content);
    return content;
}

void EditedDocument::edit(Edit change)
{
    m_unwritten.push_back(std::move(change));
    m_disk.save(this, [this] { return write(); });
}

void EditedDocument::applyUnwritten(QJsonObject& content) const
{
    for (const Edit& change : m_unwritten)
        change(content);
}

bool EditedDocument::write()
{
    const bool written = m_document.update([this](QJsonObject& content) { applyUnwritten(content); });
    if (written)
        m_unwritten.clear();
    return written;
}

} // namespace ninegrid
