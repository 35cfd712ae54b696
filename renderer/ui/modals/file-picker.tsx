import { ArrowUp, FileBox, Folder } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  endsInOneOf,
  levelExtension,
  type FolderEntry,
  type FolderListing,
  type LevelFile,
} from '../../../shared/host/files.ts';
import type { HostProblem } from '../../../shared/host/result.ts';
import type { FileRequest, AssetRequest } from '../../editor/modals.ts';
import { ModalFrame } from './modal-frame.tsx';
import { usePickList } from './use-pick-list.ts';

const parentOf = (path: string): string => path.split('/').slice(0, -1).join('/');

/** Opens, saves and chooses models and images in the served folder, where there is no native dialog. */
export function FilePicker({
  request,
  close,
}: {
  request: FileRequest | AssetRequest;
  close(answer?: LevelFile | string): void;
}): ReactNode {
  const { picker, current } = request;
  const wantedKind = request.kind === 'asset' ? request.sort : 'level';
  const saveAs = request.kind === 'file' ? request.saveAs : undefined;
  const extension = request.kind === 'file' ? request.extension : undefined;
  const saving = saveAs !== undefined;
  const shownKinds = ['folder', wantedKind, ...(request.kind === 'file' && !saving ? ['map'] : [])];
  const [folder, setFolder] = useState(parentOf(current?.path ?? ''));
  const [listing, setListing] = useState<FolderListing>();
  const [name, setName] = useState(saveAs ?? '');
  const [active, setActive] = useState(-1);
  const [problem, setProblem] = useState<HostProblem>();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    let wanted = true;
    void picker.list(folder).then((listed) => {
      if (!wanted) return;
      if (!listed.ok && listed.problem.kind === 'not-found' && folder) return setFolder(parentOf(folder));
      setListing(listed.ok ? listed.value : undefined);
      if (!listed.ok) setProblem(listed.problem);
    });
    return () => void (wanted = false);
  }, [picker, folder]);

  const isShown = (entry: FolderEntry): boolean =>
    extension && entry.kind !== 'folder'
      ? endsInOneOf(entry.name, [extension])
      : shownKinds.includes(entry.kind);
  const filter = saving ? '' : name.trim().toLowerCase();
  const entries = (listing?.path === folder ? listing.entries : []).filter(
    (entry) => isShown(entry) && entry.name.toLowerCase().includes(filter),
  );
  const pickList = usePickList(entries.length, active, activate);
  const replacing = problem?.kind === 'exists';

  function activate(index: number): void {
    setActive(index);
    setProblem(undefined);
    if (saving && entries[index].kind !== 'folder') setName(entries[index].name);
  }

  function enter(path: string): void {
    setFolder(path);
    setActive(-1);
    setProblem(undefined);
    if (!saving) setName('');
    input.current?.focus();
  }

  async function choose(entry: FolderEntry | undefined, replace: boolean): Promise<void> {
    if (entry?.kind === 'folder') return enter(entry.path);
    if (!entry && !name.trim()) return;
    const path = entry?.path ?? [folder, name.trim()].filter(Boolean).join('/');
    const chosen = await (saving
      ? extension
        ? picker.chooseExportTarget(path, extension, replace)
        : picker.chooseSaveTarget(path, { replace })
      : request.kind === 'asset'
        ? picker.chooseAsset(current, path)
        : picker.chooseLevel(path));
    if (chosen.ok) close(chosen.value);
    else setProblem(chosen.problem);
  }

  /** When opening, what is typed stands for the only level that it matches, or the one of that name. */
  const typedEntry = (): FolderEntry | undefined =>
    !filter
      ? undefined
      : entries.length === 1
        ? entries[0]
        : entries.find((entry) => entry.name === name.trim() + levelExtension);
  const submit = (replace: boolean): void => void choose(entries[active] ?? typedEntry(), replace);

  return (
    <ModalFrame title={request.title} className="file-picker" initialFocus={input} dismiss={close}>
      <div className="file-folder">
        <button
          type="button"
          className="button icon-only"
          aria-label="Up one folder"
          disabled={folder === ''}
          onClick={() => enter(folder.split('/').slice(0, -1).join('/'))}
        >
          <ArrowUp />
        </button>
        <span className="clipped">{folder ? folder.replaceAll('/', ' / ') : listing?.name}</span>
      </div>
      <div {...pickList.list} aria-label="Files">
        {entries.map((entry, index) => (
          <div
            key={entry.path}
            {...pickList.option(index)}
            onClick={() => activate(index)}
            onDoubleClick={() => void choose(entry, false)}
          >
            {entry.kind === 'folder' ? <Folder /> : <FileBox />}
            <span className="clipped">{entry.name}</span>
          </div>
        ))}
        {listing?.path === folder && entries.length === 0 && (
          <p className="empty">
            {filter
              ? 'Nothing here has that name.'
              : `No ${extension ? `${extension} file` : wantedKind}s in this folder.`}
          </p>
        )}
      </div>
      <form
        className="input"
        onSubmit={(event) => {
          event.preventDefault();
          // Enter never replaces a file, or pressing it twice would.
          submit(false);
        }}
      >
        <input
          {...pickList.input}
          ref={input}
          aria-label="File name"
          placeholder="File name"
          value={name}
          onFocus={({ target }) =>
            target.setSelectionRange(0, target.value.replace(extension ?? levelExtension, '').length)
          }
          onChange={(event) => {
            setName(event.target.value);
            setActive(-1);
            setProblem(undefined);
          }}
        />
      </form>
      {problem && (
        <p className="problem" role="alert">
          {problem.message}
        </p>
      )}
      <footer>
        <button type="button" className="button filled" onClick={() => close()}>
          Cancel
        </button>
        <button
          type="button"
          className="button filled primary"
          onClick={({ detail }) => detail < 2 && submit(replacing)}
        >
          {replacing ? 'Replace' : saving && entries[active]?.kind !== 'folder' ? 'Save' : 'Open'}
        </button>
      </footer>
    </ModalFrame>
  );
}
