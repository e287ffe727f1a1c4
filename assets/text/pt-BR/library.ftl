library = Todos os jogos
library-empty = Ainda não há jogos.
library-more = Ver mais
make-room = Liberar espaço
library-full = Para liberar espaço, salve um backup e depois apague jogos antigos.
delete-oldest = Apagar os mais antigos
delete-oldest-title = Apagar os jogos mais antigos?
delete-oldest-text = Jogos terminados a apagar: { $count }. Só um backup pode trazê-los de volta.
day-today = Hoje
day-yesterday = Ontem
day-of-week =
    { $weekday ->
       *[1] Segunda-feira
        [2] Terça-feira
        [3] Quarta-feira
        [4] Quinta-feira
        [5] Sexta-feira
        [6] Sábado
        [7] Domingo
    }
day-month =
    { $month ->
       *[1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
        [12] dez.
    }
day-of-year = { $day } de { $month }
day-in-full = { $day } de { $month } de { $year }
backup-note = O backup é um arquivo com seus jogos, pessoas, regras e ajustes.
backup-save = Salvar backup
backup-restore = Restaurar
backup-restoring = Restaurando…
backup-not-written = O backup passaria de 20 MB. Apague alguns jogos antes.
backup-refused = Nada foi restaurado deste arquivo. { $why }
backup-too-large = Passa de 20 MB, grande demais para ser um backup.
backup-not-a-backup = Não é um backup do Ludo.
backup-cut-short = Está cortado: falta o final.
backup-damaged = Está danificado.
restored-games = Jogos restaurados: { $count }
restored-people = Pessoas restauradas: { $count }
restored-sets = Conjuntos de regras restaurados: { $count }
restored-settings = Ajustes restaurados
restored-nothing = Tudo o que há neste backup já está aqui.
restored-left-out = Jogos que não deu para salvar: { $count }. { $why }
restored-no-settings = Não deu para salvar as pessoas, as regras e os ajustes. { $why }
restored-unreadable = Jogos que não deu para ler: { $count }.
restored-newer = Jogos de uma versão mais nova do Ludo, que pedem atualização: { $count }.
restored-unreadable-people = Pessoas que não deu para ler do arquivo: { $count }.
restored-unreadable-sets = Conjuntos de regras que não deu para ler: { $count }.
safari-forgets = Este navegador apaga seus jogos após 7 dias sem visita.
safari-add-to-home-screen = Adicione o Ludo à Tela de Início para guardá-los.
safari-add-to-dock = Adicione o Ludo ao Dock para guardá-los.
safari-title = Guarde seus jogos
safari-why = O app instalado não apaga seus jogos. Um backup leva os jogos para ele.
safari-restore = Abra o Ludo pelo novo ícone. No menu, escolha “{ $library }” e depois “{ $restore }”.
