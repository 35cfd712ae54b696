import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { DOWNLOAD } from '../editor/download.ts';
import { useNotice } from '../editor/notices.ts';
import { dismissWarning, useWarnings } from '../editor/warnings.ts';
import { IconButton } from './icon-button.tsx';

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
      <Warnings />
      {notice && (
        <p className={`toast ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : undefined}>
          {notice.tone === 'error' ? <CircleAlert /> : <CircleCheck />}
          {notice.message}
        </p>
      )}
    </div>
  );
}

function Warnings(): ReactNode {
  const shown = useWarnings().warnings.filter(({ isDismissed }) => !isDismissed);
  return shown.map(({ subject, message }) => (
    <div key={subject} className="toast error warning" role="alert">
      <TriangleAlert />
      <div>
        <p>{message}</p>
        {subject === 'server' && (
          <button type="button" className="button filled" onClick={DOWNLOAD.run}>
            {DOWNLOAD.title}
          </button>
        )}
      </div>
      <IconButton label="Dismiss" icon={X} onClick={() => dismissWarning(subject)} />
    </div>
  ));
}
