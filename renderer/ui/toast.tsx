import { CircleAlert, CircleCheck } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useNotice } from '../editor/notices.ts';

const SHOWN_MS = { info: 2500, error: 8000 };

export function Toast(): ReactNode {
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => useNotice.setState({ notice: undefined }), SHOWN_MS[notice.tone]);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="toasts" aria-live="polite">
      {notice && (
        <p className={`toast ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : undefined}>
          {notice.tone === 'error' ? <CircleAlert /> : <CircleCheck />}
          {notice.message}
        </p>
      )}
    </div>
  );
}
